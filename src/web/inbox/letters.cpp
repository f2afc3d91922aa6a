#include "cursus/host/letters.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "cursus/core/wording.hpp"
#include "web/api.hpp"
#include "web/bots/marks.hpp"
#include "web/inbox/pages.hpp"

namespace cursus::web::inbox {
namespace {

Json letter_json(const store::Letter& letter) {
  return {{"turn", letter.turn},  {"from", letter.writer},
          {"to", letter.readers}, {"to_all", letter.to_all},
          {"text", letter.text},  {"sent_at", time_json(letter.sent_at).at("iso")}};
}

/// The parties but the reader, as the form ticks them.
std::vector<Seat> others_in(const Visit& visit, const host::LetterThread& thread) {
  std::vector<Seat> others = thread.parties;
  std::erase(others, visit.caller.seat);
  const auto is_party = [&](const Banner& faction) {
    return std::ranges::count(thread.parties, faction.seat) > 0;
  };
  if (others.size() < 2 || !std::ranges::all_of(visit.situation.factions, is_party)) return others;
  std::erase_if(others, [](const Seat& seat) { return seat != coordinator_seat; });
  others.emplace(others.begin(), host::all_factions);
  return others;
}

/// A link with a script, and without one a button that keeps what is typed.
Json reply_json(const std::string& words, const std::vector<Seat>& readers) {
  std::vector<std::string> encoded;
  encoded.reserve(readers.size());
  for (const Seat& seat : readers) encoded.push_back(net::percent_encoded(seat));
  return {{"words", words},
          {"query", fmt::format("to={}", fmt::join(encoded, "&to="))},
          {"seats", fmt::format("{}", fmt::join(readers, " "))}};
}

Json thread_json(const Visit& visit, const host::LetterThread& thread) {
  // What is older than this, and has been read, is folded away.
  constexpr std::ptrdiff_t letters_in_view = 3;
  const host::Situation& now = visit.situation;
  const std::vector<Seat> others = others_in(visit, thread);
  const std::vector<store::Letter>& letters = thread.letters;
  const auto folded = std::min(std::ranges::find_if(letters, &store::Letter::unread) - letters.begin(),
                               std::max<std::ptrdiff_t>(std::ssize(letters) - letters_in_view, 0));
  std::vector<std::string> names;
  names.reserve(others.size());
  for (const Seat& seat : others)
    names.push_back(seat == host::all_factions ? "every faction"
                    : seat == coordinator_seat ? "the coordinator"
                                               : now.name_of(seat));
  Json json{{"parties", listed(names)},
            {"earlier", Json::array()},
            {"latest", Json::array()},
            {"replies", Json::array()},
            {"folded", counted(static_cast<int>(folded), "earlier letter")}};
  Seat last_writer;
  for (const store::Letter& letter : letters) {
    const bool is_own = letter.writer == visit.caller.seat;
    if (!is_own) last_writer = letter.writer;
    json[std::ssize(json["earlier"]) < folded ? "earlier" : "latest"].push_back(
        {{"writer", is_own && !letter.unread ? "You" : now.name_of(letter.writer)},
         {"colour", now.colour_of(letter.writer)},
         {"own", is_own},
         {"unread", letter.unread},
         {"when", time_json(letter.sent_at)},
         {"words", letter.text}});
  }
  if (now.over) return json;
  const bool is_group = thread.parties.size() > 2;
  json["replies"].push_back(
      reply_json("Reply to " + (is_group ? "all" : now.name_of(others.front())), others));
  if (is_group && !last_writer.empty())
    json["replies"].push_back(reply_json("Reply to " + now.name_of(last_writer) + " alone", {last_writer}));
  return json;
}

Json reader_choices(const Visit& visit) {
  std::vector<std::string> chosen = visit.fields("to");
  if (!visit.field("reply").empty()) chosen.clear();
  std::istringstream replied_to(visit.field("reply"));
  for (std::string seat; replied_to >> seat;) chosen.push_back(seat);
  for (const auto& [key, value] : visit.request.query) {
    if (key == "to") chosen.push_back(value);
  }
  const bool announces = visit.caller.seat == coordinator_seat;
  if (announces && chosen.empty()) chosen.emplace_back(host::all_factions);
  std::vector<Banner> parties = visit.situation.factions;
  parties.insert(parties.begin(), {Seat(host::all_factions), "Every faction"});
  parties.push_back({Seat(coordinator_seat), "Coordinator"});
  Json choices = Json::array();
  for (const Banner& party : parties) {
    if (party.seat == visit.caller.seat) continue;
    choices.push_back({{"value", party.seat},
                       {"words", party.name},
                       {"colour", party.colour},
                       {"chosen", std::ranges::count(chosen, party.seat) > 0}});
  }
  bots::mark_among(visit, choices);
  return choices;
}

net::Response show_letters(const Visit& visit, const std::string& error, int status) {
  const int page = number_in_query(visit.request, "page").value_or(1);
  const std::vector<store::Letter> letters = host::Letters(visit.host).read(visit.caller, page);
  host::Letters(visit.host).mark_read(visit.caller, letters);
  Json threads = Json::array();
  for (const host::LetterThread& thread : host::threads_of(letters))
    threads.push_back(thread_json(visit, thread));
  Json entered = Json::array();
  if (visit.situation.over && !visit.field("text").empty())
    entered.push_back({{"label", "Your letter"}, {"value", visit.field("text")}});
  return show(
      visit,
      {.file = "letters.html",
       .title = "Letters",
       .values = {{"threads", std::move(threads)},
                  {"choices", reader_choices(visit)},
                  {"older", std::ssize(letters) == host::letters_to_a_page ? std::to_string(page + 1) : ""},
                  {"open", !visit.situation.over},
                  {"text", visit.field("text")},
                  {"entered", std::move(entered)},
                  {"error", error}},
       .styles = {"letters.css"},
       .status = status});
}

}  // namespace

net::Response list_letters(const Call& call) {
  Json letters = Json::array();
  for (const store::Letter& letter :
       host::Letters(call.host).read(call.caller, number_in_query(call.request, "page").value_or(1)))
    letters.push_back(letter_json(letter));
  return api::ok({{"letters", std::move(letters)}});
}

net::Response send_letter(const Call& call) {
  const api::Body body(call, {"to", "text"});
  std::vector<Seat> to;
  for (const Input& seat : body->at("to").items()) to.push_back(seat.text());
  return api::ok(letter_json(host::Letters(call.host).send(call.caller, to, body->at("text").text())));
}

net::Response letters_page(const Visit& visit) { return show_letters(visit, "", 200); }

net::Response write_letter(const Visit& visit) {
  if (!visit.field("reply").empty()) return show_letters(visit, "", 200);
  try {
    host::Letters(visit.host).send(visit.caller, visit.fields("to"), visit.field("text"));
    return redirect(visit, visit.url("letters"), "Your letter is sent.");
  } catch (const Refusal& refusal) {
    return show_letters(visit, refusal.what(), status_for(refusal.cause()));
  }
}

}  // namespace cursus::web::inbox
