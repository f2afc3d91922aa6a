// Answers about a faction's money, cards and standing.

#include <array>

#include <fmt/format.h>

#include "games/map_campaign/odds/prospects.hpp"
#include "games/map_campaign/questions/query.hpp"
#include "games/map_campaign/rules/deck.hpp"
#include "games/map_campaign/rules/treasury.hpp"

namespace cursus::map_campaign::questions {
namespace {

/// In the order of Ware.
constexpr std::array<std::string_view, 7> words_for_wares{
    "cu, cus, troops, ship, ships, fleet, recruit, recruits, recruiting, unit, units, men, garrison",
    "an/new/another army, armies",
    "stronghold, strongholds, fort, fortress, walls",
    "siege train/trains",
    "games",
    "temple, temples",
    "pirate, pirates"};

std::string to_spend(const Query& query) {
  const long left = total_of(funds_of(query.pack, query.state, query.writer.value()));
  return left < 0 ? fmt::format("You are {} RP short of your upkeep.", -left)
                  : fmt::format("You have {} RP to spend.", left);
}

}  // namespace

Reply tell_money(const Query& query) {
  if (const auto rival = query.rival()) {
    return fmt::format("{} treasury is secret. Its territories yield {} RP a year.",
                       possessive(query.pack, *rival), income_of(query.state, *rival));
  }
  if (!query.writer) return std::nullopt;
  const int rp = query.state[*query.writer].rp;
  const bool council = query.state.season() == Season::council;
  if (query.state.turn == 0)
    return fmt::format("You have {} RP to spend. The first council has no income or upkeep.", rp);
  return fmt::format("Your treasury has {} RP. {} brings {} RP of income and takes {} in upkeep.{}", rp,
                     council ? "This council" : "As things stand, the next council",
                     income_of(query.state, *query.writer), upkeep_of(query.pack, query.state, *query.writer),
                     council ? " " + to_spend(query) : "");
}

Reply tell_prices(const Query& query) {
  if (!query.writer) return std::nullopt;
  const std::vector<Tariff> all = tariffs_of(query.pack, *query.writer);
  std::vector<Tariff> asked = all;
  std::erase_if(asked, [&](const Tariff& tariff) {
    return !query.says(words_for_wares.at(static_cast<std::size_t>(tariff.ware)));
  });
  if (asked.empty()) {
    if (!query.says("build, buy, prices, things, everything, stuff, what can i/we afford/spend"))
      return std::nullopt;
    std::ranges::copy_if(all, std::back_inserter(asked), [](const Tariff& tariff) { return tariff.rp > 0; });
  }
  std::vector<std::string> prices;
  std::vector<std::string> sentences;
  for (const Tariff& tariff : asked) {
    if (tariff.rp > 0) {
      prices.push_back(fmt::format("{} RP for {}", tariff.rp, tariff.words));
    } else {
      sentences.push_back(fmt::format("Your faction cannot have {}.", tariff.words));
    }
  }
  if (!prices.empty()) {
    sentences.push_back(fmt::format("You pay {}.", listed(prices)));
    sentences.push_back(to_spend(query));
    if (query.state.season() != Season::council) {
      sentences.push_back(
          fmt::format("Until the council you can only {}recruit {} CU a season for each force.",
                      query.pack.has(Feature::fleets) ? "hire pirates, and " : "",
                      query.pack[*query.writer].traits.recruits_a_season));
    } else if (query.pack.has(Feature::fleets) && (query.says("pirate, pirates") || asked.size() > 2)) {
      sentences.emplace_back("Pirates are hired in a season, and not at a council.");
    }
  }
  return fmt::format("{}", fmt::join(sentences, " "));
}

Reply tell_cards(const Query& query) {
  std::vector<CardId> cards = query.cards;
  std::string text;
  if (cards.empty()) {
    if (const auto rival = query.rival()) return possessive(query.pack, *rival) + " cards are secret.";
    if (!query.writer) return std::nullopt;
    cards = query.state[*query.writer].hand;
    if (cards.empty()) return "You hold no cards.";
    text = fmt::format("You hold {}.", card_names(query.pack, cards));
  } else if (query.writer) {
    text = fmt::format("You {} {}.",
                       contains(query.state[*query.writer].hand, cards.front()) ? "hold" : "do not hold",
                       query.pack[cards.front()].name);
  }
  std::vector<CardId> told;
  for (const CardId card : cards) {
    if (contains(told, card)) continue;
    told.push_back(card);
    text += fmt::format("{}{}: {}", text.empty() ? "" : " ", query.pack[card].name, query.pack[card].text);
  }
  return text;
}

Reply tell_leaders(const Query& query) {
  Standing best;
  std::vector<FactionId> leaders;
  for (const FactionId faction : factions_in_play(query.state)) {
    const Standing standing = standing_of(query.state, faction);
    if (standing > best) leaders.clear();
    best = std::max(best, standing);
    if (standing == best) leaders.push_back(faction);
  }
  if (leaders.empty()) return std::nullopt;
  const auto lands = [&](const Standing& standing) {
    const bool by_places = query.state.options.victory_by == VictoryBy::places;
    return fmt::format("{}{} {}",
                       by_places ? fmt::format("{} of the places that win, and ", standing.score) : "",
                       standing.territories, standing.territories == 1 ? "territory" : "territories");
  };
  std::string text = fmt::format("{} {} with {}, worth {} RP.", faction_names(query.pack, leaders),
                                 leaders.size() == 1 ? "leads" : "share the lead", lands(best), best.rp);
  if (query.writer && !contains(leaders, *query.writer)) {
    const Standing own = standing_of(query.state, *query.writer);
    text += fmt::format(
        " You have {}, worth {} RP.",
        query.state.options.victory_by == VictoryBy::places ? lands(own) : std::to_string(own.territories),
        own.rp);
  }
  return text + fmt::format(" It takes {} to win.", goal_in_words(query.pack, query.state.options));
}

Reply tell_allies(const Query& query) {
  const std::optional<FactionId> faction = query.rival() ? query.rival() : query.writer;
  if (!faction) return std::nullopt;
  const auto& allies = query.state[*faction].allies;
  return fmt::format("{} allied with {}.",
                     faction == query.writer ? "You are" : query.pack[*faction].name + " is",
                     allies.empty() ? "nobody" : faction_names(query.pack, {allies.begin(), allies.end()}));
}

}  // namespace cursus::map_campaign::questions
