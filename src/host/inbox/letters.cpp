#include "cursus/host/letters.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/store/bots.hpp"
#include "cursus/text/tokens.hpp"
#include "host/inbox/parties.hpp"
#include "host/outbox/notices.hpp"

namespace cursus::host {
namespace {

constexpr int most_letters_a_day = 100;
constexpr int most_letters_kept = 5000;
constexpr std::size_t most_letter_megabytes = 4;
/// Anyone can start such a game, and only bots are there to write to.
constexpr int most_letters_alone = 10;

/// In the order of the seats, each once.
std::vector<Seat> readers_of(const store::Letter& letter, const Parties& parties) {
  std::vector<std::string_view> known{all_factions};
  std::vector<Seat> readers;
  for (const Banner& party : parties.all()) {
    known.emplace_back(party.seat);
    const bool is_meant = std::ranges::count(letter.readers, party.seat) > 0 ||
                          (letter.to_all && party.seat != coordinator_seat);
    if (is_meant && party.seat != letter.writer) readers.push_back(party.seat);
  }
  for (const Seat& seat : letter.readers) {
    if (std::ranges::count(known, seat) > 0) continue;
    throw Refusal(Cause::impossible, fmt::format("This campaign has no {} to write to.{}",
                                                 quoted_briefly(seat), hint(seat, known)));
  }
  if (readers.empty())
    throw Refusal(Cause::impossible, "A letter needs someone other than yourself to read it.");
  return readers;
}

void check_letter(const store::Reader& reader, const Campaign& campaign, const store::Letter& letter) {
  campaign.require_turn(campaign.head.turn.name);
  if (is_blank(letter.text)) throw Refusal(Cause::impossible, "The letter is empty.");
  if (letter.text.size() > max_letter_bytes) {
    throw Refusal(Cause::too_large, fmt::format("The letter is too long: {} bytes, and the limit is {}.",
                                                letter.text.size(), max_letter_bytes));
  }
  if (store::letters_since(reader, {campaign.head.campaign.id, letter.writer},
                           letter.sent_at - std::chrono::days(1)) >= most_letters_a_day) {
    throw Refusal(Cause::too_fast,
                  fmt::format("You have sent {} letters in a day, which is the limit. Write again tomorrow.",
                              most_letters_a_day));
  }
  const std::string& id = campaign.head.campaign.id;
  const int most = store::is_solo_game(reader, id) ? most_letters_alone : most_letters_kept;
  const store::Usage kept = store::letters_kept(reader, {id, letter.writer});
  if (kept.count >= most || kept.bytes + letter.text.size() > most_letter_megabytes << 20U) {
    throw Refusal(Cause::too_large,
                  fmt::format("This campaign keeps {} letters or {} MB of them for each player, and you have "
                              "reached that limit.",
                              most, most_letter_megabytes));
  }
}

/// A reply is known for one by this subject.
Note note_of(const store::Letter& letter, const Parties& parties) {
  const std::string writer = parties.name_of(letter.writer);
  const bool announces = letter.to_all && letter.writer == coordinator_seat;
  const std::string readers = letter.to_all                ? "every faction"
                              : letter.readers.size() == 1 ? "you alone"
                                                           : listed(parties.names_of(letter.readers));
  Note note{.subject = fmt::format("{} from {}", announces ? "Announcement" : "Letter", writer),
            .paragraphs = {fmt::format(
                "This is from {} to {}. A reply goes to {} alone, and is never read as orders.", writer,
                readers, writer)},
            .quoted = letter.text,
            .parties = parties_to(letter)};
  if (letter.readers.size() > 1)
    note.paragraphs.emplace_back(R"(To answer all of them, make "Reply to all" your first line.)");
  return note;
}

}  // namespace

std::vector<Seat> parties_to(const store::Letter& letter) {
  std::vector<Seat> seats = letter.readers;
  seats.push_back(letter.writer);
  std::ranges::sort(seats);
  return seats;
}

std::vector<LetterThread> threads_of(const std::vector<store::Letter>& letters) {
  std::vector<LetterThread> threads;
  for (const store::Letter& letter : letters) {
    const std::vector<Seat> parties = parties_to(letter);
    auto thread = std::ranges::find(threads, parties, &LetterThread::parties);
    if (thread == threads.end()) thread = threads.insert(thread, {.parties = parties});
    thread->letters.insert(thread->letters.begin(), letter);
  }
  return threads;
}

Parties::Parties(const store::Reader& reader, GameCache& cache, const Campaign& campaign) {
  const std::vector<Banner> banners =
      cache.rules(reader, campaign.head.campaign, *campaign.game)->prospectus().factions;
  for (const Seat& seat : campaign.game->seats()) all_.push_back(banner_of(banners, seat));
  all_.push_back({Seat(coordinator_seat), "the coordinator"});
}

std::string Parties::name_of(std::string_view seat) const { return banner_of(all_, seat).name; }

std::vector<std::string> Parties::names_of(const std::vector<Seat>& seats) const {
  std::vector<std::string> names;
  names.reserve(seats.size());
  for (const Seat& seat : seats) names.push_back(name_of(seat));
  return names;
}

store::Letter send_letter(store::Writer& writer, const Campaign& campaign, const Parties& parties,
                          store::Letter letter, int partner) {
  letter.turn = campaign.head.turn.name;
  letter.to_all = std::ranges::count(letter.readers, all_factions) > 0;
  letter.readers = readers_of(letter, parties);
  check_letter(writer, campaign, letter);
  store::add_letter(writer, campaign.head, letter, partner);
  const Note note = note_of(letter, parties);
  for (const Seat& reader : letter.readers) post_note(writer, campaign, reader, note, letter.sent_at);
  return letter;
}

store::Letter Letters::send(const Caller& caller, const std::vector<Seat>& to, const std::string& text) {
  require(caller, Access::actor);
  store::Letter letter{.writer = caller.seat, .readers = to, .text = text::valid_utf8(text)};
  host_.store().write([&](store::Writer& writer) {
    const Campaign campaign = open_campaign(writer, host_.cache(), caller.campaign);
    letter.sent_at = host_.now();
    letter = send_letter(writer, campaign, Parties(writer, host_.cache(), campaign), letter, caller.partner);
  });
  return letter;
}

int Letters::unread(const Caller& caller) const {
  return host_.store().read(
      [&](const store::Reader& reader) { return store::unread_letters(reader, caller); });
}

void Letters::mark_read(const Caller& caller, const std::vector<store::Letter>& page) {
  if (std::ranges::none_of(page, &store::Letter::unread)) return;
  host_.store().write([&](store::Writer& writer) {
    store::mark_read(writer, caller, page.back().number, page.front().number);
  });
}

std::vector<store::Letter> Letters::read(const Caller& caller, int page) const {
  require(caller, Access::actor);
  return host_.store().read([&](const store::Reader& reader) {
    return store::letters_of(reader, caller, (page - 1) * letters_to_a_page, letters_to_a_page);
  });
}

}  // namespace cursus::host
