// Sieges, the black joker's spies, and the cards that change hands.

#include "cursus/core/wording.hpp"
#include "games/rome_expands/rules/rules.hpp"

namespace cursus::rome_expands {
namespace {

constexpr int first_siege_score = 5;

void end_siege(Play& play, const Siege siege) {
  std::erase_if(play.state.sieges, [&](const Siege& one) { return one.besieger == siege.besieger; });
  play.close(Ask::reaction, siege.holder, siege.besieger);
}

std::string_view why_pointless(const State& state, const Siege& siege) {
  const Army& army = state[siege.besieger].army;
  if (at_peace(state, siege.besieger, siege.holder)) return "the two are no longer enemies";
  if (!may_take(state, siege.besieger, siege.holder, army.at, siege.capital))
    return "the cards there have changed hands";
  return strength_of(army) == 1 ? "only its general is left" : "";
}

void win_siege(Play& play, const Siege siege) {
  State& state = play.state;
  const PlaceId at = state[siege.besieger].army.at;
  if (is_supported(state, siege)) {
    Army& army = state[siege.holder].army;
    const int lost = lose_elements(army, (strength_of(army) + 1) / 2);
    play.announce({siege.holder, siege.besieger}, "garrison_beaten", rule::sieges,
                  fmt::format("{}'s field army was beaten with the city, and lost {}.",
                              state.name(siege.holder), counted(lost, "element")));
  }
  end_siege(play, siege);
  take_card(play, siege.besieger, siege.holder, at, siege.capital);
}

void let_spies_in(Play& play, const Siege siege) {
  State& state = play.state;
  state[siege.besieger].round.joker_played = true;
  play.announce({siege.besieger, siege.holder}, "treachery", rule::jokers,
                fmt::format("{} played the black joker, and spies opened the gates in {}.",
                            state.name(siege.besieger), state.name(state[siege.besieger].army.at)));
  win_siege(play, siege);
}

void roll_siege(Play& play, Siege& siege) {
  State& state = play.state;
  const bool supported = is_supported(state, siege);
  const int needed = score_needed(siege.seasons, supported);
  const int die = play.roll_die("siege", siege.besieger);
  Army& army = state[siege.besieger].army;
  play.announce(
      {siege.besieger, siege.holder}, die >= needed ? "siege_won" : "siege_failed", rule::sieges,
      fmt::format("{}'s siege in {} needed {}+{}, and rolled {}: {}.", state.name(siege.besieger),
                  state.name(army.at), needed, supported ? " against a field army's support" : "", die,
                  die >= needed ? "the city fell" : "the city held, and the besieger lost an element"));
  if (die >= needed) return win_siege(play, siege);
  ++siege.seasons;
  lose_elements(army, 1);
}

}  // namespace

bool is_supported(const State& state, const Siege& siege) {
  return siege.supported && state[siege.holder].round.duty == Duty::supporting;
}

int score_needed(int seasons, bool supported) {
  return std::max(first_siege_score - seasons + (supported ? 1 : 0), 1);
}

void lift_siege(Play& play, NationId besieger, std::string_view why) {
  const State& state = play.state;
  const Siege* siege = siege_by(state, besieger);
  if (siege == nullptr) return;
  play.announce({besieger, siege->holder}, "siege_lifted", rule::sieges,
                fmt::format("{}'s siege in {} ended, as {}.", state.name(besieger),
                            state.name(state[besieger].army.at), why));
  end_siege(play, *siege);
}

void lift_pointless_sieges(Play& play) {
  for (const Siege& siege : std::vector(play.state.sieges)) {
    if (const auto why = why_pointless(play.state, siege); !why.empty())
      lift_siege(play, siege.besieger, why);
  }
}

void roll_sieges(Play& play) {
  State& state = play.state;
  lift_pointless_sieges(play);
  for (const NationId nation : turn_order(state)) {
    Siege* siege = first_of(state.sieges, [&](const Siege& one) { return one.besieger == nation; });
    if (siege == nullptr) continue;
    // The joker lapses with the season, so there is nothing left to save it for.
    if (state[nation].round.has_black_joker()) {
      let_spies_in(play, *siege);
    } else {
      roll_siege(play, *siege);
    }
    lift_pointless_sieges(play);
  }
}

void take_card(Play& play, NationId taker, NationId holder, PlaceId place, bool capital) {
  State& state = play.state;
  if (!holds_prize(state, holder, place, capital)) {
    play.announce({taker, holder}, "no_card", rule::territory,
                  fmt::format("{} no longer holds {}, so {} gains no card.", state.name(holder),
                              prize_name(state, place, capital), state.name(taker)));
    return;
  }
  const NationId country = *player_of(state, place);
  auto& holders = state[country].holders;
  *std::find(holders.begin() + (capital ? 0 : 1), holders.end(), holder) = taker;
  std::string text = fmt::format("{} took {}{}.", state.name(taker), prize_name(state, place, capital),
                                 holder == country ? "" : " from " + state.name(holder));
  if (capital && taker != country) {
    text += fmt::format(" {} is now its vassal.", state.name(country));
    if (relation(state, taker, country) == Relation::war) state.relations.erase(pair_of(taker, country));
  }
  play.announce({taker, holder}, capital ? "capital_taken" : "card_taken", rule::territory, text).facts = {
      {"at", state.place(place).id}, {"by", state.nation(taker).id}};
  if (state.nation(taker).warband && taker != country) {
    ++state[taker].points;
    play.announce({taker}, "rampage", rule::special,
                  state.name(taker) + " scores 1 point for a successful invasion.");
  }
  lift_pointless_sieges(play);
}

void check_joker(const State& state, NationId nation) {
  // Checked first, so that a refusal tells the coordinator nothing about a card that is still hidden.
  if (state.stage == Stage::swaps)
    refuse(rule::jokers, "No joker is played until the overlords have swapped cards.");
  if (!state[nation].round.has_black_joker())
    refuse(rule::jokers, "{} has no black joker to play this season.", state.name(nation));
}

void check_gates(const State& state, const Deed& deed) {
  check_joker(state, deed.nation);
  const Siege* siege = siege_by(state, deed.nation);
  if (siege == nullptr)
    refuse(rule::jokers, "{} has no siege, so there are no gates to open.", state.name(deed.nation));
  if (decision_of(state, siege->holder, Ask::reaction, deed.nation) != nullptr)
    refuse(rule::reactions, "{} has yet to say whether it takes the siege.", state.name(siege->holder));
}

void open_gates(Play& play, const Deed& deed) {
  Round& round = play.state[deed.nation].round;
  round.moved = true;
  round.duty = Duty::besieging;
  play.close(Ask::move, deed.nation);
  const Siege siege = *siege_by(play.state, deed.nation);
  declare_war(play, deed.nation, siege.holder, "attacking its territory");
  play.state[siege.holder].round.attacked = true;
  let_spies_in(play, siege);
}

}  // namespace cursus::rome_expands
