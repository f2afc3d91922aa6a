#include "host/stories/petitions.hpp"

#include <map>

#include <fmt/core.h>

#include "cursus/core/strings.hpp"
#include "cursus/core/tabletop.hpp"
#include "cursus/store/people.hpp"
#include "host/campaigns/secrets.hpp"
#include "host/powers/deeds.hpp"
#include "host/stories/authorship.hpp"
#include "host/stories/headings.hpp"
#include "host/turns/entry_kind.hpp"

namespace cursus::host {
namespace {

void erase_quotation(Json& text, const std::string& quoted, std::string_view instead) {
  text = replace_all(text.get<std::string>(), quoted, instead);
}

/// Is given a campaign's entries, oldest first.
struct PetitionEraser {
  const store::Reader& reader;
  const std::string& campaign;
  const std::set<Seat>& seats;
  std::vector<std::string> erased;
  std::vector<std::pair<std::string, std::string>>
      quotations;  ///< as an undo has them, and what replaces each
  std::map<std::string, std::string> new_hashes;

  void erase_in_act(Json& body) {
    Json& input = body.at("input");
    const auto seat = input.at("actor").get<Seat>();
    if (!seats.contains(seat)) return;
    for (Json& stored : body.at("events")) {
      Json& told = stored.at("text");
      const Event event{.kind = stored.at("kind").get<std::string>(), .text = told.get<std::string>()};
      const std::string key = petition_in(event);
      if (key.empty() || !store::authors_of(reader, petition_work(campaign, seat, key)).empty()) continue;
      Json& words = input.at("order").at("text");
      erased.push_back(words.get<std::string>());
      // A name in the event's opening may have a colon of its own.
      const std::size_t length = event.text.ends_with(erased.back()) ? erased.back().size() : key.size();
      told = event.text.substr(0, event.text.size() - length).append(erased_words);
      words = erased_words;
      quotations.emplace_back(event.text.substr(0, event.text.find('\n')), told.get<std::string>());
      quotations.emplace_back(input.at("source").get<std::string>(), erased_words);
      input["source"] = input.at("order").dump();
    }
  }

  void erase_in_undo(Json& body) const {
    for (const auto& [quoted, instead] : quotations) {
      erase_quotation(body.at("input").at("reason"), quoted, instead);
      for (Json& event : body.at("events")) {
        erase_quotation(event.at("text"), quoted, instead);
        if (!event.contains("facts")) continue;
        for (Json& fact : event.at("facts")) erase_quotation(fact, quoted, instead);
      }
    }
  }

  void follow_new_hash(Json& holder, const char* key) const {
    if (!holder.contains(key) || !holder[key].is_string()) return;
    if (const auto found = new_hashes.find(holder[key].get<std::string>()); found != new_hashes.end())
      holder[key] = found->second;
  }

  void rewrite(std::string& text, std::string& hash) {
    Json body = Json::parse(text);
    const auto kind = body.at("kind").get<std::string>();
    if (kind == entry_kind::act) erase_in_act(body);
    if (erased.empty()) return;
    // An undo that brings new dice is stored as a rewind.
    if (entry_kind::goes_back(kind)) erase_in_undo(body);
    follow_new_hash(body, "parent");
    follow_new_hash(body.at("input"), "abandons");
    text = body.dump();
    std::string& renewed = new_hashes[hash];
    hash = renewed = hash_of(text);
  }
};

}  // namespace

std::string petition_in(const Event& event) {
  const std::size_t colon = event.text.find(": ");
  if (event.kind != "battle_report" || colon == std::string::npos ||
      event.text.ends_with(fmt::format(": {}", erased_words)))
    return "";
  return event.text.substr(colon + 2);
}

void note_petitions(store::Writer& writer, const Caller& author, const Events& events) {
  for (const Event& event : events) {
    const std::string words = petition_in(event);
    if (words.empty()) continue;
    store::set_authors(writer, petition_work(author.campaign, author.seat, words),
                       authors_after({}, "", words, author_at(writer, author)));
  }
}

std::vector<std::string> erase_orphaned_petitions(store::Writer& writer, const std::string& campaign,
                                                  const std::set<Seat>& seats) {
  PetitionEraser eraser{.reader = writer, .campaign = campaign, .seats = seats};
  store::rewrite_journal(writer, campaign,
                         [&](std::string& body, std::string& hash) { eraser.rewrite(body, hash); });
  // The mail that tells of an undo quotes only a first line. Those go last, so that they split no whole text.
  std::vector<std::string> erased = eraser.erased;
  for (const std::string& words : eraser.erased) {
    if (const std::size_t end = words.find('\n'); end != std::string::npos && end > 0)
      erased.push_back(words.substr(0, end));
  }
  return erased;
}

bool is_erased_from(const Json& present, const Json& earlier) {
  if (present.value("kind", "") != "battle_report" && present.value("phase", "") != coordinator_phase)
    return false;
  const std::string text = present.dump();
  const std::string was = earlier.dump();
  // What stands between the marks must all have been there, in that order.
  std::size_t start = 0;
  std::size_t matched = 0;
  for (std::size_t mark = text.find(erased_words); mark != std::string::npos;
       mark = text.find(erased_words, start)) {
    const std::size_t found = was.find(text.substr(start, mark - start), matched);
    if (found == std::string::npos || (start == 0 && found > 0)) return false;
    matched = found + mark - start;
    start = mark + erased_words.size();
  }
  return start > 0 && was.substr(matched).ends_with(text.substr(start));
}

Edit read_with_petitions(const Game& game, const Seat& seat, const std::string& text,
                         const std::function<Edit(const std::string&)>& read) {
  const auto table = has_several_parts(text) ? game.pages().tabletop() : nullptr;
  if (!table) return read(text);
  const PetitionsRead whole =
      with_petitions_whole(text, table->petition_words(), [&](const std::string& later) {
        const Instructions found = game.language().read(seat, later, {});
        return !found.lines.empty() || found.no_orders || found.cancels_all || !found.later.empty() ||
               !found.repeats.empty();
      });
  Edit edit = read(whole.text);
  // A guess would either show orders to a rival or carry out a tale.
  for (const std::string& doubted : whole.doubted) {
    const std::string why =
        R"(This follows your petition, and it is not clear whether it is more of the tale or your orders. It was taken as neither. Put orders above the petition or under a line "Orders:". Put a whole tale in quotes, or add to it on the battle's page.)";
    edit.instructions.lines.push_back(
        {.source = doubted, .problem = why, .id = fmt::format("doubted-{}", edit.instructions.lines.size())});
    edit.alone.problems.push_back({.source = doubted, .message = why});
  }
  return edit;
}

}  // namespace cursus::host
