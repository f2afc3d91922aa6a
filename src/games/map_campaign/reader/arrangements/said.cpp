#include "games/map_campaign/reader/arrangements/said.hpp"

#include "games/map_campaign/battle/raids.hpp"

namespace cursus::map_campaign::arrangements {
namespace {

std::size_t find_name(const std::string& words, const std::string& name,
                      const std::vector<std::string>& aliases) {
  std::size_t first = words.find(' ' + text::folded(name) + ' ');
  for (const std::string& alias : aliases)
    first = std::min(first, words.find(' ' + text::folded(alias) + ' '));
  return first;
}

template <class Test>
std::vector<const Battle*> those_that(std::vector<const Battle*> games, const Test& test) {
  std::erase_if(games, [&](const Battle* game) { return !test(*game); });
  return games;
}

/// By id or place, else as the writer's raid or its game against a faction.
std::vector<const Battle*> games_named(const Said& said) {
  static const Phrases raid("raid");
  const auto is_placed = [&](const Battle& game) {
    return said.words.find(' ' + text::folded(game.id) + ' ') != std::string::npos ||
           (!game.is_raid() && said.names(game.at));
  };
  const auto is_against_named = [&](const Battle& game) {
    const Side& foe = game.side(side_of(game, said.actor) != &game.attacker);
    return game.is_raid() ? raid.in(said.words) || said.names(foe.factions.front())
                          : std::ranges::any_of(foe.factions, [&](FactionId one) { return said.names(one); });
  };
  std::vector<const Battle*> named = those_that(said.own_games(), is_placed);
  if (named.empty()) named = those_that(said.own_games(), is_against_named);
  return named.empty() ? those_that(battles_and_raids(said.state), is_placed) : named;
}

}  // namespace

std::string Said::words_of(std::size_t begin, std::size_t end) const {
  std::string joined = " ";
  for (std::size_t at = begin; at < end; ++at) {
    if (tokens[at].kind != text::TokenKind::mark) joined.append(tokens[at].text).append(" ");
  }
  std::erase(joined, '\'');
  return joined;
}

bool Said::is_doubtful() const {
  static const Phrases doubts(
      "not, never, dont, cant, cannot, wont, didnt, doesnt, isnt, if, unless, maybe, might, perhaps, "
      "probably, "
      "hope, wish, whether, should have");
  return doubts.in(words);
}

std::size_t Said::find(FactionId faction) const {
  return std::min(
      find_name(words, pack[faction].name, pack[faction].aliases),
      find_name(words, pack[faction].id, {pack[faction].adjective, pack[faction].adjective + 's'}));
}

bool Said::names(PlaceId place) const {
  return find_name(words, pack[place].name, pack[place].aliases) != std::string::npos;
}

std::vector<const Battle*> Said::own_games() const {
  return those_that(battles_and_raids(state),
                    [&](const Battle& game) { return side_of(game, actor) != nullptr; });
}

Sentence Said::gives(Deed deed) const {
  return {.source = std::string(source), .order = Order{std::move(deed)}};
}

Sentence Said::fails(std::string problem, std::vector<Order> offers) const {
  constexpr std::size_t most_offers = 3;
  offers.resize(std::min(offers.size(), most_offers));
  return {.source = std::string(source), .problem = std::move(problem), .offers = std::move(offers)};
}

Sentence Said::for_game(const std::function<bool(const Battle&)>& likely,
                        const std::function<Deed(const Battle&)>& order) const {
  std::vector<const Battle*> games = games_named(*this);
  bool is_elsewhere = false;
  if (games.empty()) {
    static const Phrases placing("battle/result/report/date/concession at/of/in/for");
    const std::vector<PlaceId> places = pack.places.ids();
    is_elsewhere =
        placing.in(words) && std::ranges::any_of(places, [&](PlaceId place) { return names(place); });
    games = own_games();
  }
  if (const auto fewer = those_that(games, likely); !fewer.empty()) games = fewer;
  if (games.empty()) return fails("You have no open battle or raid.");
  if (games.size() == 1 && !is_elsewhere) return gives(order(*games.front()));
  std::vector<Order> offers;
  offers.reserve(games.size());
  for (const Battle* game : games) offers.push_back({order(*game)});
  return fails(is_elsewhere ? "No battle is open there. Name the place on the battle's sheet."
                            : "This does not say which battle. Add its place.",
               std::move(offers));
}

}  // namespace cursus::map_campaign::arrangements
