#include "cursus/host/letters.hpp"

#include <algorithm>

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

std::string readers_in_words(const Visit& visit, const store::Letter& letter) {
  if (letter.to_all) return "every faction";
  std::vector<std::string> names;
  names.reserve(letter.readers.size());
  for (const Seat& seat : letter.readers)
    names.push_back(seat == visit.caller.seat ? "you" : visit.situation.name_of(seat));
  return listed(names);
}

Json letter_rows(const Visit& visit, const std::vector<store::Letter>& letters) {
  Json rows = Json::array();
  for (const store::Letter& letter : letters) {
    const bool is_own = letter.writer == visit.caller.seat;
    rows.push_back({{"writer", is_own ? "You" : visit.situation.name_of(letter.writer)},
                    {"colour", visit.situation.colour_of(letter.writer)},
                    {"readers", readers_in_words(visit, letter)},
                    {"own", is_own},
                    {"reply_to", is_own ? "" : net::percent_encoded(letter.writer)},
                    {"when", time_json(letter.sent_at)},
                    {"words", letter.text}});
  }
  return rows;
}

Json reader_choices(const Visit& visit) {
  std::vector<std::string> chosen = visit.fields("to");
  if (!visit.field("reply").empty()) chosen = visit.fields("reply");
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
  Json entered = Json::array();
  if (visit.situation.over && !visit.field("text").empty())
    entered.push_back({{"label", "Your letter"}, {"value", visit.field("text")}});
  return show(
      visit,
      {.file = "letters.html",
       .title = "Letters",
       .values = {{"letters", letter_rows(visit, letters)},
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
