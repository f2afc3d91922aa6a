#include "games/map_campaign/questions/questions.hpp"

#include <fmt/format.h>

#include "games/map_campaign/battle/dates.hpp"
#include "games/map_campaign/battle/filings.hpp"
#include "games/map_campaign/battle/raids.hpp"
#include "games/map_campaign/questions/query.hpp"
#include "games/map_campaign/reader/words/own_words.hpp"
#include "games/map_campaign/sheet/without.hpp"

namespace cursus::map_campaign {
namespace questions {
namespace {

/// "Could I raise an army?" and "How about Army 1 attacks Thrace?" are orders, or else the reader's problems.
bool is_a_request(const Query& query) {
  if (query.says("tell/remind/show/send me, let me know, you know/explain/say, i/we see/afford, the/a map"))
    return false;
  return query.opens_with(
      "how/what about, why not/don/dont, can/could/would/will you/u, can/could/would/will/should i/we "
      "please, "
      "what a/an, what the hell/heck, which means/leaves/makes/puts, do not, have army/fleet/the/my, "
      "when you/he/they/it");
}

bool asks_deadline(const Query& query) {
  return (query.says("deadline, cutoff, cut off") &&
          !query.says("happens, miss, missed, extend, move, extension")) ||
         query.says("how long have/do i/we, how much time") ||
         (query.says("when, whens, what time/day") &&
          query.says("due, orders, next turn, turn end/ends/close/closes/resolve/resolved/run"));
}

/// "When is my battle?"
Reply tell_dates(const Query& query) {
  if (!query.says("when/whens is/s/ my/our/the next/ battle/game/raid, what day/date, when are/do we "
                  "playing/fighting/play/fight"))
    return std::nullopt;
  std::vector<std::string> told;
  for (const Battle* game : battles_and_raids(query.state)) {
    const bool is_meant = query.places.empty() ? query.writer && contains(factions_in(*game), *query.writer)
                                               : !game->is_raid() && contains(query.places, game->at);
    if (!is_meant || game->filing) continue;
    const auto& [first_asked, proposal, date] = game->fixture;
    told.push_back(fmt::format("{} {}.{} {}", capitalised(name_of(query.pack, *game)),
                               date ? "is to be fought on " + day_words(date->day) : "has no agreed date",
                               proposal ? " " + day_words(proposal->day) + " is proposed." : "",
                               if_unreported(query.pack, *game)));
  }
  return told.empty() ? Reply() : fmt::format("{}", fmt::join(told, " "));
}

bool asks_map(const Query& query) {
  return query.says("map") && query.names_nothing() &&
         (query.words.size() <= 3 ||
          query.says("send, show, see, where, wheres, have, get, look, there, latest, current"));
}

/// It asks, and does not merely end in a question mark.
bool is_open(const Query& query) {
  return query.says(
      "what, whats, wat, wot, how, hows, where, wheres, who, whos, which, why, when, explain, "
      "tell/remind/show me");
}

bool is_of_rules(const Query& query) {
  return query.says("work, works, mean, means, rule, rules, explain, happens, how do/does/can");
}

bool is_of_mine(const Query& query) {
  return query.says("i, my, me, we, our, ive") || !query.factions.empty();
}

Reply reply_on_the_position(const Query& query) {
  const bool open = is_open(query);
  const bool of_rules = is_of_rules(query);
  const bool of_ways =
      query.says("reach, get to, next to, adjacent, border, borders, neighbours, neighbors") ||
      (query.says("where, which, what, whats") &&
       (query.says("options, moves") ||
        (query.says("can, could") && query.says("go, move, march, sail, attack, invade, land, do, get"))));
  const bool of_forces = open && query.says(
                                     "in, where, wheres, big, strong, strength, size, many, units, troops, "
                                     "roster, got, have, has, made, "
                                     "leads, commands, general, command, consist, armies, forces, fleets");
  if ((of_ways || of_forces) && !query.missing.empty()) return query.missing;
  if (of_ways && !query.says("how do")) {
    if (Reply reply = tell_ways(query)) return reply;
  }
  if (of_forces && !of_rules) {
    if (Reply reply = tell_forces(query)) return reply;
  }
  if (!query.places.empty() &&
      (query.says("who/whos owns/holds/has/controls/in, worth, how/hows is/ the/my siege") ||
       (open && query.says("in, at, stronghold, rp, points") && !query.says("if, should")) ||
       (query.opens_with("is/does/do/have") &&
        query.says("stronghold, mine, neutral, own, mountains, defended, taken"))))
    return tell_place(query);
  return tell_rule(query);
}

Reply reply_on_the_court(const Query& query) {
  const bool open = is_open(query);
  const bool of_rules = is_of_rules(query);
  const bool of_money = query.says(
      "money, cash, gold, rp, rps, treasury, funds, budget, income, upkeep, spend, bank, coffers, kitty, "
      "resource points, "
      "how much have/do i/we, how rich");
  const bool of_mine = is_of_mine(query);
  if (query.says("what can i/we spend")) return tell_prices(query);
  if (open && query.says("my/our allies/ally, allied") && !of_rules) return tell_allies(query);
  if (query.says("cost, costs, price, prices, afford, how much is/are/for/to") ||
      (open && !query.says("how do/can") && query.says("can/could/may i/we build/buy/recruit/raise/hire"))) {
    if (Reply reply = tell_prices(query)) return reply;
  }
  if (of_money && (open || query.opens_with("do/have i/we") || query.words.size() <= 3) &&
      (of_mine || query.says("left, in the") || query.words.size() == 1) && !of_rules &&
      !query.says("worth") && (query.places.empty() || !query.factions.empty()))
    return tell_money(query);
  return reply_on_the_position(query);
}

Reply reply_to(const Query& query) {
  const bool open = is_open(query);
  const bool of_rules = is_of_rules(query);
  const bool of_mine = is_of_mine(query);
  if (query.says("odds, chance, chances, likely, probability, likelihood, what do/does/would i/it/he need to "
                 "roll") &&
      !query.says("any chance")) {
    if (!query.missing.empty()) return query.missing;
    if (Reply reply = tell_odds(query)) return reply;
  }
  if (query.opens_with("would/will") && query.says("win, beat")) return tell_odds(query);
  if (!query.cards.empty() && (open || query.opens_with("do/have i/we"))) return tell_cards(query);
  if (query.says("cards, card, my hand") && of_mine && !of_rules && !query.says("many cards can/may") &&
      (open || query.opens_with("do/have/does/has") || query.words.size() <= 3))
    return tell_cards(query);
  if (query.says("winning, leading, in the lead, ahead, standings, the score/scores, how am/are i/we doing, "
                 "to win") &&
      !query.says("battle, game against") && query.places.empty() && query.forces.empty())
    return tell_leaders(query);
  if (query.says("how do/can i/we win, how many territories/provinces do/have") && query.names_nothing() &&
      !query.says("battle, battles, siege"))
    return tell_leaders(query);
  return reply_on_the_court(query);
}

}  // namespace
}  // namespace questions

std::optional<Answer> answer_to(const Pack& pack, const State& state, std::optional<FactionId> writer,
                                std::string_view question) {
  const std::string plain = reader::in_engine_words(question, *pack.lexicon);
  questions::Query query{
      .pack = pack, .state = state, .writer = writer, .words = questions::asking_words(plain)};
  if (query.words.empty() || questions::is_a_request(query)) return std::nullopt;
  questions::find_names(query);
  Answer answer{.source = std::string(question)};
  if (questions::asks_deadline(query) && query.forces.empty()) {
    answer.about = Answer::About::deadline;
  } else if (questions::Reply dates = questions::tell_dates(query)) {
    answer.text = std::move(*dates);
  } else if (questions::asks_map(query)) {
    answer.about = Answer::About::map;
  } else if (auto why = why_not_played(pack, question)) {
    answer.text = std::move(*why);
  } else if (questions::Reply reply = questions::reply_to(query)) {
    answer.text = std::move(*reply);
  } else {
    return std::nullopt;
  }
  return answer;
}

}  // namespace cursus::map_campaign
