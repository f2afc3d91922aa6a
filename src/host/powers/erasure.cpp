// Forgetting a person. Their names were never let into the journal, which loses only their petitions' words.

#include <algorithm>

#include <fmt/core.h>

#include "cursus/store/chat.hpp"
#include "cursus/store/inbox.hpp"
#include "cursus/store/people.hpp"
#include "cursus/store/stories.hpp"
#include "host/access/players.hpp"
#include "host/outbox/posting.hpp"
#include "host/powers/eraser.hpp"
#include "host/powers/power_use.hpp"
#include "host/stories/authorship.hpp"
#include "host/stories/petitions.hpp"

namespace cursus::host {
namespace {

using People = std::vector<store::Player>;

bool is_known(const store::Player& player) { return !player.name.empty() || !player.address.empty(); }

/// One person may hold two seats, or have come back.
bool is_among(const People& people, const store::Player& player) {
  return std::ranges::any_of(people, [&](const store::Player& person) {
    return (person.seat == player.seat && person.generation == player.generation &&
            person.partner == player.partner) ||
           is_same_address(person.address, player.address);
  });
}

People people_meant(const PowerUse& power, const Seat& seat, bool former, const std::string& who) {
  People people = former ? store::former_players(power.writer, power.id()) : People{power.person(seat, who)};
  std::erase_if(people,
                [&](const store::Player& player) { return player.seat != seat || !is_known(player); });
  if (!people.empty()) return people;
  if (seat != coordinator_seat) require_faction(power.campaign.game->seats(), seat);
  throw Refusal(Cause::impossible, fmt::format("No name or address is kept for {} of that seat.",
                                               former ? "any former holder" : "the holder"));
}

/// Those who share the seat keep their mail.
void forget_own_mail(const PowerUse& power, const store::Player& player, const People& erased) {
  std::vector<std::string> spared;
  for (const store::Player& other : people_at(power.writer, {power.id(), player.seat})) {
    if (other.generation == player.generation && !is_among(erased, other))
      spared.push_back(recipient_hash(other.address));
  }
  store::forget_mail_to(power.writer, power.id(), player, spared);
}

/// The answer to a mailed story quotes it, and whoever shares the seat, or holds it later, has such answers
/// too. `stories` have lost the erased sentences, so a quotation that is in none of them may still have some.
std::string without_old_story(const std::string& text, const std::set<Seat>& seats,
                              const std::vector<store::Story>& stories) {
  if (!text.starts_with('{') || text.find("/stories/") == std::string::npos) return text;
  Json note = Json::parse(text, nullptr, false);
  if (!note.contains("page") || !note.contains("quoted")) return text;
  const auto page = note.at("page").get<std::string>();
  const auto quoted = note.at("quoted").get<std::string>();
  const auto is_answered = [&](const Seat& seat) {
    return page.find(fmt::format("/{}/stories/", seat)) != std::string::npos;
  };
  const auto has_it = [&](const store::Story& story) { return story.text.find(quoted) != std::string::npos; };
  if (quoted.empty() || std::ranges::none_of(seats, is_answered) || std::ranges::any_of(stories, has_it))
    return text;
  note["quoted"] = erased_words;
  return note.dump();
}

/// `seats` are those that the people hold or held.
void erase_in_texts(const PowerUse& power, const People& people, const std::set<Seat>& seats) {
  store::Writer& writer = power.writer;
  for (const Seat& seat : seats) drop_orphaned_sentences(writer, power.id(), seat);
  const std::vector<store::Story> stories = store::stories_of(writer, power.id());
  Eraser eraser(writer, power.campaign, people, erase_orphaned_petitions(writer, power.id(), seats));
  store::rewrite_sheets(writer, power.id(), [&](store::Sheet& sheet) { eraser.erase_in(sheet); });
  store::rewrite_texts(writer, power.id(), [&](const store::Writing& writing) {
    return eraser.erased(writing.author.empty()
                             ? store::Writing{.text = without_old_story(writing.text, seats, stories)}
                             : writing);
  });
  keep_authors(writer, power.id(), stories);
}

}  // namespace

Done erase_person(Host& host, const Caller& caller, const Seat& seat, bool former, const Warrant& warrant,
                  const std::string& who) {
  Done done = use_power(host, caller, warrant, Needs::nothing, [&](PowerUse& power) {
    store::Writer& writer = power.writer;
    const People people = people_meant(power, seat, former, who);
    const bool is_shared = people_at(writer, {power.id(), seat}).size() > 1;
    // While the names are still known, so that they stay out of the reason.
    power.note("person-erased", fmt::format("The coordinator erased the name and address of {} of {}.",
                                            former      ? "each former holder"
                                            : is_shared ? "a holder"
                                                        : "the holder",
                                            power.place(seat)));
    std::set<Seat> seats;
    // A former holder's erasure must not cut off the same person in the seat that they hold now.
    for (store::Player player : former ? People{} : writer.people(power.id())) {
      if (!is_among(people, player)) continue;
      forget_own_mail(power, player, people);
      store::forget_stories_of(writer, power.id(), player);
      seats.insert(player.seat);
      store::drop_hook(writer, {power.id(), player.seat, player.partner});
      player.name.clear();
      player.address.clear();
      store::update_player(writer, power.id(), player);
    }
    for (const store::Player& player : store::former_players(writer, power.id())) {
      if (!is_among(people, player)) continue;
      forget_own_mail(power, player, people);
      store::forget_stories_of(writer, power.id(), player);
      seats.insert(player.seat);
      store::forget_former_player(writer, power.id(), player);
    }
    // Where others' mail is to be spared, it is found by its sender.
    for (const store::Player& person : people)
      store::forget_mail_of(writer, power.id(), former || is_shared ? "" : person.seat, person.address);
    erase_in_texts(power, people, seats);
  });
  host.store().purge();
  return done;
}

}  // namespace cursus::host
