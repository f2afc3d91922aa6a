#include "games/map_campaign/battle/dates.hpp"

#include "games/map_campaign/reader/arrangements/said.hpp"

// Proposing, accepting and declining a date.
namespace cursus::map_campaign::arrangements {
namespace {

/// A day, with the words of its clause on either side.
struct DayInClause {
  std::string day;
  std::string before;
  std::string after;
};

std::vector<DayInClause> days_in_clauses(const Said& said) {
  const std::vector<text::DayFound> found = text::days_among(said.tokens);
  const auto parts_clauses = [&](std::size_t at) {
    const std::string& word = said.tokens[at].text;
    return word == "," || word == ";" || word == "-" || word == "but" || word == "so";
  };
  std::vector<DayInClause> days;
  for (std::size_t i = 0; i < found.size(); ++i) {
    std::size_t begin = found[i].begin;
    std::size_t end = found[i].end;
    while (begin > (i == 0 ? 0 : found[i - 1].end) && !parts_clauses(begin - 1)) --begin;
    while (end < (i + 1 == found.size() ? said.tokens.size() : found[i + 1].begin) && !parts_clauses(end))
      ++end;
    days.push_back(
        {found[i].day.words(), said.words_of(begin, found[i].begin), said.words_of(found[i].end, end)});
  }
  return days;
}

bool is_ruled_out(const DayInClause& day) {
  static const Phrases offered_anyway("how/what about, why not, instead, why dont we play/do/say/try/ on/");
  static const Phrases against(
      "cant, cannot, not, wont, dont, busy, away, decline, reject, instead of, rather than, cancel, scrap, "
      "forget");
  static const Phrases is_bad(
      "is/s/ no good, is/s/ not, is/s out/off/bad/difficult/tricky/impossible, isnt, doesnt, wont, "
      "i/we cant/cannot, im away/busy, i am away/busy");
  return (against.in(day.before) && !offered_anyway.ends(day.before)) || is_bad.starts(day.after);
}

bool is_put_forward(const Said& said, const DayInClause& day) {
  static const Phrases proposing(
      "propose, proposing, suggest, offer, any chance of, how/what about, why not, why dont we, shall we, "
      "let s, lets, "
      "fancy, "
      "can/could you/we/u/i do/make/play/fight/manage/meet/come/try/say/move, i/we can/could "
      "do/make/play/fight/manage/meet/come, are/r you/u free/around/available/ok/about, you free, im/am/are "
      "free/around/available, up for, make it/that, date, reschedule, rearrange, accept, "
      "move/postpone it to/until/till, put it off to/until/till, move/postpone the battle/game, put off the "
      "battle/game, put the battle/game off, "
      "play/fight it/ on, play/fight the/our battle/game/raid");
  static const Phrases suiting(
      "would/will/ suit/suits/work/works, is/s/ ok/okay/fine/good/great/best/better for/with, is/s "
      "ok/okay/fine/good/great, any good, instead, would/ be fine/good/great/best/better/ok/okay");
  const bool is_alone =
      said.asks() && day.before.size() + day.after.size() <= std::string_view(" or  then ").size();
  static const Phrases of_a_game("for the/our battle/game/raid");
  const bool asks_of_game = said.asks() && of_a_game.in(said.words);
  return proposing.in(said.words) || asks_of_game || suiting.starts(day.after) || is_alone;
}

bool has_offer(const Said& said, const Battle& game) {
  return !game.filing && game.fixture.offered_to(side_of(game, said.actor) == &game.attacker);
}

bool is_offered(const Said& said, const Battle& game, const std::string& day) {
  return !game.filing && names_offered_day(game, side_of(game, said.actor) == &game.attacker, day);
}

template <class Test>
bool any_own_game(const Said& said, const Test& test) {
  return std::ranges::any_of(said.own_games(), [&](const Battle* game) { return test(*game); });
}

/// "Accept the date", "That suits me", "I can't make that date".
std::optional<Sentence> read_answer(const Said& said) {
  static const Phrases the_date("the/that/this/your/their/my/s/proposed date, date/ proposal");
  static const Phrases accepting(
      "accept, accepted, agree, agreed, confirm, yes, ok, okay, fine, good, works, suits");
  static const Phrases declining(
      "decline, reject, refuse, turn down, withdraw, take back, cancel, cant/cannot do/make, "
      "no good, doesnt/wont work/suit, does not work/suit");
  static const Phrases content(
      "that/it/ works/suits for/ me/us, that works/suits, that/thats s/is/ fine/good/ok by/with/for me, see "
      "you then/there, "
      "it s a date, date accepted/agreed, i can do/make that/it");
  static const Phrases assenting(
      "sounds good/great/fine, works for me, suits me, fine/good by/with me, yes please");
  static const Phrases cannot("cant/cannot do/make that/it/then, that/thats s/is/ no good");
  static const Phrases proposing("propose/suggest");
  static const Phrases of_a_battle("for the battle, date");
  static const Phrases undoing("dont, not, if");
  const auto offered = [&](const Battle& game) { return has_offer(said, game); };
  const auto proposed = [](const Battle& game) { return game.fixture.proposal.has_value(); };
  if (said.asks()) return std::nullopt;
  const bool is_asked = any_own_game(said, offered);
  const bool names_date = the_date.in(said.words);
  if ((names_date && declining.in(said.words) &&
       !undoing.in(said.words.substr(0, declining.find(said.words) + 1))) ||
      (is_asked && cannot.in(said.words)))
    return said.for_game(proposed, [](const Battle& game) { return DeclineDate{game.id}; });
  if (said.is_doubtful()) return std::nullopt;
  const bool is_yes = said.words == " yes " || said.words == " accept " || said.words == " i accept " ||
                      (assenting.starts(said.words) && assenting.ends(said.words));
  if ((names_date && accepting.in(said.words)) || (is_asked && (is_yes || content.in(said.words))))
    return said.for_game(offered, [](const Battle& game) { return AcceptDate{game.id}; });
  if (proposing.starts(said.words) && of_a_battle.in(said.words))
    return said.fails(R"(This names no day. Write one such as "Propose 14 January".)");
  return std::nullopt;
}

std::optional<Sentence> read_refusal(const Said& said, const std::string& day) {
  const auto is_its_day = [&](const Battle& game) {
    const tabletop::Fixture& fixture = game.fixture;
    return fixture.proposal ? tabletop::could_mean(day, fixture.proposal->day)
                            : fixture.date && tabletop::could_mean(day, fixture.date->day);
  };
  if (!any_own_game(said, is_its_day)) return std::nullopt;
  return said.for_game(is_its_day, [](const Battle& game) { return DeclineDate{game.id}; });
}

}  // namespace

std::optional<Sentence> read_date(const Said& said) {
  static const Phrases other_talk(
      "deadline, orders, extension, won, lost, played, fought, was, were, pub, pint, attack, invade, "
      "besiege, build, recruit, raise, ally, cu, rp");
  static const Phrases agreeing(
      "yes, yep, ok, okay, fine, good, great, perfect, agreed, confirm, confirmed, see you, it is");
  static const Phrases hedges("maybe, might, perhaps, probably, if, unless");
  static const Phrases plainly("propose");
  if (other_talk.in(said.words) && !plainly.in(said.words)) return std::nullopt;
  std::vector<DayInClause> days = days_in_clauses(said);
  if (days.empty()) return read_answer(said);
  const std::string first = days.front().day;
  std::erase_if(days, is_ruled_out);
  if (days.empty()) return read_refusal(said, first);
  const std::string& day = days.front().day;
  const auto offered = [&](const Battle& game) { return is_offered(said, game, day); };
  const bool accepts = any_own_game(said, offered);
  if (accepts && hedges.in(said.words)) return std::nullopt;
  if (!is_put_forward(said, days.front()) && !(accepts && agreeing.in(said.words))) return std::nullopt;
  if (said.own_games().empty() && !plainly.in(said.words)) return std::nullopt;

  Sentence read = said.for_game([&](const Battle& game) { return accepts ? offered(game) : !game.filing; },
                                [&](const Battle& game) { return ProposeDate{game.id, day}; });
  if (days.size() == 1 || !read.order) return read;
  std::vector<Order> offers;
  offers.reserve(days.size());
  for (const DayInClause& one : days)
    offers.push_back({ProposeDate{std::get<ProposeDate>(read.order->deed).battle, one.day}});
  return said.fails("This names more than one day. Propose one, and the other side can offer another.",
                    std::move(offers));
}

}  // namespace cursus::map_campaign::arrangements
