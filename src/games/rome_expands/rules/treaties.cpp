// War, treaties, leave to cross a country, and the black joker's treachery.

#include "games/rome_expands/rules/rules.hpp"

namespace cursus::rome_expands {
namespace {

Relation relation_for(Verb verb) { return verb == Verb::ally ? Relation::alliance : Relation::pact; }

void check_in_season(const State& state) {
  if (state.season == Season::winter) refuse(rule::treaties, "Nothing is agreed in winter. Wait for spring.");
}

void check_not_at_war(const State& state, NationId one, NationId other) {
  if (relation(state, one, other) == Relation::war) {
    refuse(rule::war, "{} and {} are at war, which lasts until spring.", state.name(one), state.name(other));
  }
}

/// A treaty would let a vassal out of the attack that its overlord has ordered.
void check_not_ordered_against(const State& state, NationId vassal, NationId other) {
  const std::optional<Order>& command = state[vassal].round.command;
  if (!command || command->third != vassal) return;
  const Deed forced{.nation = vassal, .order = *command, .approved = true};
  if (objection(state, forced) || assault_of(state, forced).foe != other) return;
  refuse(rule::vassals, "{} has been ordered by its overlord to attack {}, so the two can make no treaty.",
         state.name(vassal), state.name(other));
}

void drop_offers(State& state, NationId one, NationId other, bool challenges) {
  std::erase_if(state.offers, [&](const Offer& offer) {
    return pair_of(offer.from, offer.to) == pair_of(one, other) &&
           (offer.verb == Verb::challenge) == challenges;
  });
}

Pair treaty_named(const State& state, const Deed& deed) {
  const Order& order = deed.order;
  if (!order.other)
    refuse(rule::jokers, "Say which treaty is void, as in \"Void my treaty with {}\".",
           state.name(NationId{}));
  return pair_of(*order.other, order.third.value_or(deed.nation));
}

}  // namespace

NationId other_player(const State& state, const Deed& deed) {
  const auto other = deed.order.other;
  if (!other) refuse(rule::decisions, "Say which nation you mean.");
  if (other == deed.nation)
    refuse(rule::decisions, "That order needs a nation other than {}.", state.name(*other));
  if (!state[*other].playing) refuse(rule::neutrals, "{} has no player, and is neutral.", state.name(*other));
  return *other;
}

void declare_war(Play& play, NationId by, NationId on, std::string_view how) {
  State& state = play.state;
  if (!state.relations.try_emplace(pair_of(by, on), Relation::war).second) return;
  state.passages.erase({by, on});
  state.passages.erase({on, by});
  drop_offers(state, by, on, false);
  play.announce({by, on}, "war", rule::war,
                fmt::format("{} declared war on {} by {}. It lasts until spring.", state.name(by),
                            state.name(on), how));
}

std::string offer_name(Verb verb) {
  if (verb == Verb::challenge) return "a prestige battle";
  return verb == Verb::ally ? "an alliance" : "a non-aggression pact";
}

void check_offer(const State& state, const Deed& deed) {
  check_in_season(state);
  const NationId other = other_player(state, deed);
  const Verb verb = deed.order.verb;
  if (contains(state.offers, Offer{verb, deed.nation, other})) {
    refuse(rule::treaties, "{} has already offered {} {}, and waits for its answer.", state.name(deed.nation),
           state.name(other), offer_name(verb));
  }
  if (verb == Verb::challenge) return check_challenge(state, deed);
  check_not_at_war(state, deed.nation, other);
  check_not_ordered_against(state, deed.nation, other);
  check_not_ordered_against(state, other, deed.nation);
  const auto now = relation(state, deed.nation, other);
  if (now == Relation::alliance || now == relation_for(verb)) {
    refuse(rule::treaties, "{} and {} already have {} until spring.", state.name(deed.nation),
           state.name(other), offer_name(now == Relation::alliance ? Verb::ally : Verb::pact));
  }
}

void make_offer(Play& play, const Deed& deed) {
  State& state = play.state;
  const Verb verb = deed.order.verb;
  const NationId other = *deed.order.other;
  const Rule& by = verb == Verb::challenge ? rule::prestige : rule::treaties;
  if (!contains(state.offers, Offer{verb, other, deed.nation})) {
    state.offers.push_back({verb, deed.nation, other});
    play.announce(
        {deed.nation, other}, "offer", by,
        fmt::format("{} offered {} {}.", state.name(deed.nation), state.name(other), offer_name(verb)));
    return;
  }
  drop_offers(state, deed.nation, other, verb == Verb::challenge);
  play.announce({deed.nation, other}, verb == Verb::challenge ? "match" : "treaty", by,
                fmt::format("{} agreed on {}.", names_of(state, {other, deed.nation}), offer_name(verb)));
  if (verb == Verb::challenge) {
    state.matches.emplace_back(other, deed.nation);
    return open_matches(play);
  }
  state.relations[pair_of(deed.nation, other)] = relation_for(verb);
  lift_pointless_sieges(play);
}

void check_decline(const State& state, const Deed& deed) {
  const Pair both = pair_of(deed.nation, other_player(state, deed));
  if (std::ranges::none_of(state.offers,
                           [&](const Offer& offer) { return pair_of(offer.from, offer.to) == both; }))
    refuse(rule::treaties, "There is no offer between {}.", names_of(state, {both.first, both.second}));
}

void decline(Play& play, const Deed& deed) {
  const NationId other = *deed.order.other;
  for (const bool challenges : {false, true}) drop_offers(play.state, deed.nation, other, challenges);
  play.announce(
      {deed.nation, other}, "declined", rule::treaties,
      fmt::format("{} broke off its talks with {}.", play.state.name(deed.nation), play.state.name(other)));
}

void check_passage(const State& state, const Deed& deed) {
  check_in_season(state);
  const bool asks = deed.order.verb == Verb::ask_passage;
  const NationId other =
      asks || deed.order.other ? other_player(state, deed) : *decision_for(state, deed).other;
  const auto [owner, guest] = asks ? Pair(other, deed.nation) : Pair(deed.nation, other);
  check_not_at_war(state, owner, guest);
  if (is_welcome(state, guest, state.nation(owner).home))
    refuse(rule::stacking, "{} may already cross {}.", state.name(guest), state.name(owner));
  if (asks && contains(state.asked, Asked{Ask::passage, owner, guest}))
    refuse(rule::stacking, "{} has already asked {} for passage this season.", state.name(guest),
           state.name(owner));
}

void settle_passage(Play& play, const Deed& deed) {
  State& state = play.state;
  const NationId other = deed.order.other ? *deed.order.other : *decision_for(state, deed).other;
  if (deed.order.verb == Verb::ask_passage) {
    state.asked.push_back({Ask::passage, other, deed.nation});
    // Its move is asked for again after the answer, so that its clock does not run meanwhile.
    play.close(Ask::move, deed.nation);
    play.ask(Ask::passage, other, deed.nation);
    play.announce({deed.nation, other}, "passage_asked", rule::stacking,
                  fmt::format("{} asked for leave to cross {}.", state.name(deed.nation), state.name(other)));
    return;
  }
  const bool granted = deed.order.verb == Verb::grant_passage;
  play.close(Ask::passage, deed.nation, other);
  if (granted) state.passages.emplace(deed.nation, other);
  play.announce({deed.nation, other}, granted ? "passage_granted" : "passage_refused", rule::stacking,
                fmt::format("{} {} {} leave to cross its country{}.", state.name(deed.nation),
                            granted ? "gave" : "refused", state.name(other), granted ? " until spring" : ""));
}

void check_betrayal(const State& state, const Deed& deed) {
  check_joker(state, deed.nation);
  const auto [one, other] = treaty_named(state, deed);
  if (!have_treaty(state, one, other))
    refuse(rule::jokers, "{} and {} have no treaty.", state.name(one), state.name(other));
}

void betray(Play& play, const Deed& deed) {
  State& state = play.state;
  const Pair treaty = treaty_named(state, deed);
  state.relations.erase(treaty);
  state[deed.nation].round.joker_played = true;
  play.announce({treaty.first, treaty.second}, "treachery", rule::jokers,
                fmt::format("{} played the black joker: the treaty between {} is void.",
                            state.name(deed.nation), names_of(state, {treaty.first, treaty.second})));
}

}  // namespace cursus::rome_expands
