#include "host/inbox/passing_on.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cursus/core/strings.hpp"
#include "cursus/host/dispatch.hpp"
#include "cursus/store/bots.hpp"
#include "host/inbox/contents.hpp"
#include "host/inbox/replies.hpp"
#include "host/inbox/subject.hpp"

namespace cursus::host {
namespace {

constexpr int mails_looked_through = 20;

/// The people across the table in the seat's open battles.
std::vector<Seat> opponents_of(const store::Reader& reader, const Campaign& campaign, const Seat& seat) {
  const store::BotSeats bots = store::bot_seats(reader, campaign.head.campaign.id);
  const auto board = campaign.game->pages().board();
  std::vector<Seat> opponents;
  const auto add = [&](const std::vector<Seat>& own, const std::vector<Seat>& others) {
    if (std::ranges::count(own, seat) == 0) return;
    for (const Seat& other : others) {
      if (!bots.contains(other) && std::ranges::count(opponents, other) == 0) opponents.push_back(other);
    }
  };
  for (const Board::Battle& battle : board ? board->battles : std::vector<Board::Battle>{}) {
    add(battle.attackers, battle.defenders);
    add(battle.defenders, battle.attackers);
  }
  return opponents;
}

/// The first line that is no greeting, and what follows it.
std::pair<Words, std::string> opening_of(std::string_view text) {
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    const Words words = words_in(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
    if (!is_greeting(words)) return {words, std::string(text)};
  }
  return {};
}

/// "Reply to all", by itself or before a colon, above the answer to a letter of several readers.
std::optional<LetterAskedFor> reply_to_all(const Json& answered, const std::string& text) {
  const auto seats = answered.value("parties", std::vector<Seat>{});
  const std::size_t end = std::min(text.find_first_of(":\n"), text.size());
  Words heading = words_in(text.substr(0, end));
  std::erase_if(heading, [](const std::string& word) { return is_one_of(word, {"reply", "to"}); });
  if (seats.empty() || words_in(text.substr(0, end)).size() < 2 || heading != Words{"all"})
    return std::nullopt;
  return LetterAskedFor{fmt::format("Letter to {}", fmt::join(seats, ", ")),
                        text.substr(std::min(end + 1, text.size()))};
}

/// The seat's mail that `answered` is our answer to, or with none of ours its latest in which nothing was
/// found.
std::optional<store::Arrival> mail_meant(const store::Reader& reader, const Caller& seat,
                                         const Json& answered) {
  const std::string id = answered.value("answers", "");
  for (store::Arrival& row : store::arrivals_of_seat(reader, seat, mails_looked_through)) {
    if (id.empty() ? row.fate == "empty"
                   : row.message_id == id && (row.fate == "empty" || row.fate == "taken"))
      return std::move(row);
  }
  return std::nullopt;
}

/// Whom "Pass it on to Blue" names. After an offer, a name or "yes" is enough. Empty unless the words say no
/// more.
std::vector<Seat> passed_to(Words words, bool was_offered, const std::vector<Seat>& opponents,
                            const Parties& parties) {
  const bool passes =
      has_one_of(words, {"pass", "forward"}) && has_one_of(words, {"it", "this", "that", "mail", "message"});
  const bool agrees = has_one_of(words, {"yes"});
  if (!passes && !was_offered) return {};
  std::erase_if(words, [](const std::string& word) {
    return is_one_of(word,
                     {"pass", "forward", "send", "it",  "this",   "that", "my",     "the", "mail",  "message",
                      "on",   "along",   "to",   "yes", "please", "pls",  "thanks", "can", "could", "you"});
  });
  if (words.empty()) return passes || agrees ? std::vector{Seat(coordinator_seat)} : std::vector<Seat>{};
  if (words == Words{"opponent"} || words == Words{"opponents"}) return opponents;
  return parties_named(words, parties);
}

}  // namespace

bool may_be_for_a_person(const Game& game, const Seat& seat, const std::string& text) {
  if (seat == coordinator_seat || game.over() || words_in(text).size() < 3) return false;
  const Receipt read = game.read(seat, text);
  return read.orders.empty() && !read.no_orders && !read.cancels_all &&
         std::ranges::all_of(read.problems,
                             [](const Problem& problem) { return problem.suggestions.empty(); });
}

std::string how_to_pass_on(const store::Reader& reader, const Campaign& campaign, const Parties& parties,
                           const Seat& seat) {
  std::string offer =
      R"(If your mail was for a person, it has reached nobody yet. Reply "Pass it on" to send it to the coordinator)";
  for (const Seat& opponent : opponents_of(reader, campaign, seat))
    offer += fmt::format(R"(, or "Pass it to {}" for your opponent)", parties.name_of(opponent));
  return offer + '.';
}

std::optional<LetterAskedFor> letter_asked_for(const store::Reader& reader, const Campaign& campaign,
                                               const Parties& parties, const Seat& seat,
                                               const Incoming& mail) {
  const Game& game = *campaign.game;
  const auto notice = notice_answered(reader, campaign, seat, mail);
  const Json answered = notice ? Json::parse(notice->detail) : Json::object();
  if (answered.contains("parties") && !answered.at("parties").empty())
    return reply_to_all(answered, mail.text);
  if ((notice && !notice->answer) || readers_in_subject(topic_of(campaign, mail.subject), parties, seat))
    return std::nullopt;

  const auto [opening, rest] = opening_of(mail.text);
  const bool was_offered = notice && answered.value("subject", "") == no_orders_found;
  const std::vector<Seat> readers =
      passed_to(opening, was_offered, opponents_of(reader, campaign, seat), parties);
  // What stands below may be a signature, but an order there must not be lost.
  if (readers.empty() || !game.read(seat, rest).orders.empty()) return std::nullopt;
  const auto meant = mail_meant(reader, {campaign.head.campaign.id, seat}, answered);
  if (!meant || !may_be_for_a_person(game, seat, meant->text)) return std::nullopt;
  return LetterAskedFor{fmt::format("Letter to {}", fmt::join(readers, ", ")), meant->text};
}

}  // namespace cursus::host
