#include "games/map_campaign/battle/raids.hpp"

#include "cursus/text/numbers.hpp"
#include "games/map_campaign/reader/arrangements/said.hpp"

// Agreeing a raid, calling it off, and its result.
namespace cursus::map_campaign::arrangements {
namespace {

constexpr std::size_t nowhere = std::string::npos;

std::vector<FactionId> others_named(const Said& said) {
  std::vector<FactionId> named = said.pack.factions.ids();
  std::erase_if(named,
                [&](FactionId faction) { return faction == said.actor.faction || !said.names(faction); });
  return named;
}

/// The writer's opponent in each of these that it has a part in.
std::vector<FactionId> opponents_in(const Said& said, const std::vector<Battle>& raids,
                                    bool as_defender = false) {
  std::vector<FactionId> foes;
  for (const Battle& raid : raids) {
    const Side* own = side_of(raid, said.actor);
    if (own == &raid.defender) foes.push_back(raid.attacker.factions.front());
    if (own == &raid.attacker && !as_defender) foes.push_back(raid.defender.factions.front());
  }
  return foes;
}

/// By its id, else the writer's own, else the one that those named are in.
const Battle* raid_meant(const Said& said) {
  const auto fit = [&](const Battle& raid) {
    if (said.words.find(' ' + text::folded(raid.id) + ' ') != nowhere) return 4;
    if (side_of(raid, said.actor) != nullptr) return 3;
    if (said.names(raid.attacker.factions.front()) || said.names(raid.defender.factions.front())) return 2;
    return said.state.raids.open.size() == 1 ? 1 : 0;
  };
  const std::vector<Battle>& open = said.state.raids.open;
  const auto best = std::ranges::max_element(open, {}, fit);
  return best == open.end() || fit(*best) == 0 ? nullptr : &*best;
}

/// Whoever was last spoken of before that place in the words. With nobody, it is the writer.
std::optional<FactionId> subject_before(const Said& said, const Battle& raid, std::size_t verb) {
  const std::string_view before = std::string_view(said.words).substr(0, verb + 1);
  std::pair<std::size_t, std::optional<FactionId>> last{0, said.actor.faction};
  const auto consider = [&](std::size_t at, std::optional<FactionId> faction) {
    if (at < verb && at >= last.first) last = {at, faction};
  };
  for (const FactionId faction : said.pack.factions.ids()) {
    consider(said.find(faction), faction);
    consider(before.rfind(' ' + text::folded(said.pack[faction].name) + ' '), faction);
  }
  const FactionId foe = raid.side(side_of(raid, said.actor) != &raid.attacker).factions.front();
  for (const char* word : {" i ", " we "}) consider(before.rfind(word), said.actor.faction);
  for (const char* word : {" he ", " she ", " they "}) consider(before.rfind(word), foe);
  return last.second;
}

std::optional<Result> outcome_told(const Said& said, const Battle& raid) {
  static const Phrases drawn("draw, drew, drawn, tie, tied");
  static const Phrases beaten("lost, was/were/got beaten/defeated/thrashed/stuffed");
  static const Phrases victorious("won, wins, beat, defeated, thrashed");
  if (drawn.in(said.words)) return Result{};
  const std::size_t loses = beaten.find(said.words);
  const std::size_t wins = victorious.find(said.words);
  // "We lost two units, but won."
  const bool has_won = wins != nowhere && (wins < loses || said.words.compare(wins, 5, " won ") == 0);
  const auto subject =
      std::min(wins, loses) == nowhere ? std::nullopt : subject_before(said, raid, has_won ? wins : loses);
  if (!subject) return std::nullopt;
  if (has_won || !contains(factions_in(raid), *subject)) return Result{subject};
  return Result{raid.side(raid.attacker.factions.front() != *subject).factions.front()};
}

/// What follows a colon, without its quotation marks.
std::string reason_given(const Said& said) {
  const auto colon = std::ranges::find(said.tokens, ":", &text::Token::text);
  if (colon == said.tokens.end()) return "";
  auto first = std::next(colon);
  auto last = said.tokens.end();
  if (first != last && std::prev(last)->text == ".") --last;
  if (last - first >= 2 && first->text == "\"" && std::prev(last)->text == "\"")
    return std::string(said.source.substr(first->end, std::prev(last)->begin - first->end));
  return first == last ? ""
                       : std::string(said.source.substr(first->begin, std::prev(last)->end - first->begin));
}

std::optional<Deed> deed_about_result(const Said& said, const Battle& raid) {
  static const Phrases disputing("dispute, disputing, disagree, contest");
  static const Phrases confirming(
      "confirm, confirmed, confirming, accept/agree with/to/ the/that/ raid/ result");
  static const Phrases upholding("uphold");
  static const Phrases voiding("void, dice");
  static const Phrases deputing("deputy");
  if (const std::size_t at = disputing.find(said.words);
      at <= std::string_view(" please").size() && !said.asks() && !said.words.starts_with(" dont "))
    return Dispute{raid.id, reason_given(said)};
  if (said.is_doubtful() || said.asks()) return std::nullopt;
  const bool rules = side_of(raid, said.actor) == nullptr;
  if (const std::vector<FactionId> named = others_named(said); deputing.in(said.words) && !named.empty())
    return Deputy{raid.id,
                  std::ranges::min(named, {}, [&](FactionId faction) { return said.find(faction); })};
  if (upholding.in(said.words) || (rules && confirming.in(said.words)))
    return Ruling{raid.id, Verdict::uphold};
  if (rules && voiding.in(said.words)) return Ruling{raid.id, Verdict::dice};
  if (const auto result = outcome_told(said, raid))
    return rules ? Deed(Ruling{raid.id, Verdict::correct, *result}) : Deed(Report{raid.id, *result});
  return confirming.in(said.words) ? std::optional<Deed>(Confirm{raid.id}) : std::nullopt;
}

Raid challenge_to(const Said& said, FactionId faction) {
  static const Phrases points("points, point, pts, pt");
  Raid order{.faction = faction};
  for (std::size_t at = 0; at + 1 < said.tokens.size(); ++at) {
    const auto number = text::number_from_digits(said.tokens[at].text);
    if (!number || !points.in(said.words_of(at + 1, at + 2))) continue;
    const bool has_comma = at >= 2 && said.tokens[at].glued && said.tokens[at - 1].text == ",";
    order.points =
        *number + (has_comma ? 1000 * text::number_from_digits(said.tokens[at - 2].text).value_or(0) : 0);
  }
  if (const auto days = text::days_among(said.tokens); !days.empty()) order.date = days.front().day.words();
  return order;
}

/// With the one faction that is named, or else the only one that is `likely`.
Sentence with_faction(const Said& said, const std::vector<FactionId>& likely,
                      const std::function<Deed(FactionId)>& order) {
  std::vector<FactionId> factions = others_named(said);
  if (factions.empty()) factions = likely;
  if (factions.size() == 1) return said.gives(order(factions.front()));
  std::vector<Order> offers;
  offers.reserve(factions.size());
  for (const FactionId faction : factions) offers.push_back({order(faction)});
  return said.fails("Name the one faction that the raid is with.", std::move(offers));
}

std::optional<Sentence> read_agreement(const Said& said) {
  static const Phrases ending(
      "call/calling it/ off, cancel, decline, refuse, reject, turn down, withdraw, scrap, "
      "no raid/thanks, raid is/s off");
  static const Phrases accepting("accept, accepted, agree, yes, up for, happy to, raid is/s on");
  static const Phrases offering(
      "challenge, offer, propose, fancy, how/what about, want, like, let s, lets, shall we");
  const Raids& raids = said.state.raids;
  if (said.is_doubtful()) return std::nullopt;
  if (ending.in(said.words) && !said.asks()) {
    std::vector<FactionId> foes = opponents_in(said, raids.open);
    if (foes.empty()) foes = opponents_in(said, raids.offers);
    return with_faction(said, foes, [](FactionId faction) { return CallOffRaid{faction}; });
  }
  const bool accepts = accepting.in(said.words);
  const std::vector<FactionId> named = others_named(said);
  const bool commands = said.state.options.raids && !named.empty() && said.words.starts_with(" raid ") &&
                        said.find(named.front()) <= std::string_view(" raid with").size();
  if (!accepts && !offering.in(said.words) && !commands) return std::nullopt;
  if (said.asks() && named.empty()) return std::nullopt;
  return with_faction(said, accepts ? opponents_in(said, raids.offers, true) : std::vector<FactionId>{},
                      [&](FactionId faction) { return challenge_to(said, faction); });
}

}  // namespace

std::optional<Sentence> read_raid(const Said& said) {
  constexpr std::ptrdiff_t short_answer = 7;
  static const Phrases a_raid("a/the/our/my/your/s/that/no/of/at/for/won/lost raid");
  static const Phrases bare("raid");
  static const Phrases wishing("like/want to raid");
  static const Phrases assent("yes please/, i/ accept, you re/are on, youre on");
  const std::vector<const Battle*> games = said.own_games();
  if (const auto foes = opponents_in(said, said.state.raids.offers, true);
      !foes.empty() && games.empty() && assent.is(said.words))
    return with_faction(said, foes, [](FactionId faction) { return Raid{.faction = faction}; });
  const bool has_only_raid = games.size() == 1 && games.front()->is_raid();
  const bool is_named = a_raid.in(said.words) || bare.starts(said.words) ||
                        (said.state.options.raids && wishing.in(said.words) && !others_named(said).empty());
  if (!is_named && !(has_only_raid && std::ranges::count(said.words, ' ') <= short_answer))
    return std::nullopt;
  if (const Battle* raid = raid_meant(said)) {
    if (auto deed = deed_about_result(said, *raid)) return said.gives(std::move(*deed));
    if (side_of(*raid, said.actor) != nullptr) {
      if (auto date = read_date(said)) return date;
    }
  }
  return is_named ? read_agreement(said) : std::nullopt;
}

}  // namespace cursus::map_campaign::arrangements
