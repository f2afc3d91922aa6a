#include <gmock/gmock.h>

#include "games/map_campaign/game/start.hpp"
#include "games/map_campaign/properties/games.hpp"
#include "games/map_campaign/rules/deck.hpp"
#include "games/map_campaign/rules/honours.hpp"
#include "games/map_campaign/rules/rosters.hpp"

namespace cursus::map_campaign {
namespace {

int fact_of(const Event& event, const std::string& name) {
  const auto fact = event.facts.find(name);
  return fact == event.facts.end() ? 0 : std::stoi(fact->second);
}

int all_cu(const State& state) {
  return cu_of(forces_where(state, [](const Force& /*any*/) { return true; }));
}

void expect_cu_and_rp_accounted_for(const Pack& pack, const State& before, const State& after,
                                    const Events& events) {
  int cu = all_cu(before);
  std::map<Seat, int> rp;
  for (const Event& event : events) {
    cu += fact_of(event, "gained") - fact_of(event, "lost");
    if (event.about.empty()) continue;
    rp[event.about.front()] += fact_of(event, "rp") - fact_of(event, "given");
    rp[event.about.back()] += fact_of(event, "given");
  }
  EXPECT_EQ(cu, all_cu(after));
  for (const FactionId faction : factions_in_play(after)) {
    EXPECT_EQ(before[faction].rp + rp[pack[faction].id], after[faction].rp) << pack[faction].id;
    EXPECT_GE(after[faction].rp, 0);
  }
}

void expect_sound_forces(const Pack& pack, const State& state) {
  std::set<ForceRef> names;
  for (const Force& force : state.forces) {
    SCOPED_TRACE(force_key(pack, force.ref()));
    EXPECT_TRUE(names.insert(force.ref()).second);
    EXPECT_GE(force.cu, std::max(force.pirates, 1));
    EXPECT_TRUE(force.kind != ForceKind::army || force.cu <= 10);
    EXPECT_EQ(force.general.has_value(), force.kind == ForceKind::army);
    EXPECT_EQ(pack[force.at].is_sea && !pack[force.at].deep, force.kind == ForceKind::fleet);
    EXPECT_TRUE(!force.engaged || battle_at(state, force.at) != nullptr);
    EXPECT_TRUE(in_play(state, force.faction));
  }
}

void expect_cards_and_units_in_one_place(const MapCampaign& campaign, const Pack& pack) {
  const Ledger ledger = campaign.ledger();
  EXPECT_EQ(ledger.cards.size(), 40);
  for (const CardId card : pack.cards.ids()) EXPECT_GE(copies_in_deck(pack, campaign.state(), card), 0);
  std::set<std::pair<Seat, std::string>> ids;
  for (const Ledger::Unit& unit : ledger.units)
    EXPECT_TRUE(ids.emplace(unit.faction, unit.id).second) << unit.id;
}

/// A unit leaves a faction's rosters only in a change that has a loss, and never changes its type.
void expect_units_kept(const Pack& pack, const State& before, const State& after, const Events& events) {
  for (const FactionId faction : factions_in_play(after)) {
    const bool has_losses = std::ranges::any_of(events, [&](const Event& event) {
      const bool loss = fact_of(event, "lost") > 0 || event.kind == "battle_result" || before.turn == 0;
      return loss && contains(event.about, pack[faction].id);
    });
    std::map<std::string, std::string> types;
    for (const SeenMember& member : members_of(after, faction))
      types[member.id()] = member.unit == nullptr ? "" : member.unit->type;
    for (const SeenMember& member : members_of(before, faction)) {
      if (member.unit == nullptr || (has_losses && !types.contains(member.id()))) continue;
      EXPECT_EQ(types[member.id()], member.unit->type) << pack[faction].id << " " << member.id();
    }
  }
}

/// For a force whose only news is a purchase.
void expect_legal_purchase(const Pack& pack, const Force& before, const Force& after) {
  const tabletop::ArmyList& list = pack[after.faction].list;
  tabletop::Limits limits(list, scale_of(pack, after.cu), before.units);
  int not_on_min = (after.cu - before.cu) * pack.figures.points_per_cu;
  ASSERT_LE(points_of(after) - points_of(before), not_on_min);
  for (const Unit& unit : Roster(after.units.begin() + std::ssize(before.units), after.units.end())) {
    EXPECT_EQ(limits.max_broken_by(list.at(unit.type)), nullptr) << unit.type;
    if (limits.min_helped_by(list.at(unit.type)) != nullptr) not_on_min -= unit.points;
    limits.add(list.at(unit.type));
  }
  for (const tabletop::UnitType& type : list.units) {
    const bool on_sale =
        contains(type.recruit, "anywhere") ||
        contains(type.recruit, pack[after.at].home_of == after.faction ? "home" : pack[after.at].region);
    const bool could_be_had =
        on_sale && !type.one_in_faction && type.points <= not_on_min && limits.max_broken_by(type) == nullptr;
    EXPECT_FALSE(could_be_had && limits.min_helped_by(type) != nullptr) << "skipped " << type.name;
  }
}

int expect_legal_purchases(const Pack& pack, const State& before, const State& after, const Events& events) {
  int checked = 0;
  for (const Force& force : after.forces) {
    const Force* was = find_force(before, force.ref());
    if (was == nullptr || !force.general || was->engaged || before.turn == 0) continue;
    std::vector<std::string> news;
    for (const Event& event : events) {
      const bool its_own =
          event.facts.contains("force") && event.facts.at("force") == force_key(pack, force.ref());
      const bool changes_rosters = event.kind.starts_with("honour") || event.kind.starts_with("battle") ||
                                   event.kind == "stronghold" || event.kind == "card";
      if (its_own || (changes_rosters && contains(event.about, pack[force.faction].id)))
        news.push_back(event.kind);
    }
    if (news.size() != 1 || (news[0] != "recruited" && news[0] != "built")) continue;
    expect_legal_purchase(pack, *was, force);
    ++checked;
  }
  return checked;
}

void expect_no_battle_missed(const Pack& pack, const State& state) {
  for (const Force& one : state.forces) {
    for (const Force* other : forces_at(state, one.at)) {
      const bool enemies =
          one.kind != ForceKind::fleet && hostile_in(pack, state, one.at, one.faction, other->faction);
      EXPECT_TRUE(!enemies || battle_at(state, one.at) != nullptr) << pack[one.at].id;
    }
  }
}

void expect_to_come_back_whole(const MapCampaign& campaign) {
  const Json snapshot = campaign.save();
  EXPECT_EQ(Json::diff(snapshot, MapCampaign::load(RandomGame::pack(), snapshot)->save()), Json::array());
}

TEST(RandomGames, ReachAWinnerAndKeepEveryInvariant) {
  const Pack& pack = *RandomGame::pack();
  std::set<std::string> kinds;
  int purchases = 0;
  for (unsigned seed = 0; seed < seeds(30) && !HasFailure(); ++seed) {
    RandomGame game(seed, setup_for(seed));
    game.watcher = [&](const State& before, const Events& events) {
      const State& after = game.state();
      expect_cu_and_rp_accounted_for(pack, before, after, events);
      expect_sound_forces(pack, after);
      expect_cards_and_units_in_one_place(game.campaign(), pack);
      expect_units_kept(pack, before, after, events);
      purchases += expect_legal_purchases(pack, before, after, events);
      if (after.turn > before.turn && before.season() != Season::council)
        expect_no_battle_missed(pack, after);
      expect_to_come_back_whole(game.campaign());
      for (const Event& event : events) kinds.insert(event.kind);
      if (HasFailure()) throw std::runtime_error(events_for(events));
    };
    while (!game.campaign().over()) {
      SCOPED_TRACE(fmt::format("seed {}, {}", seed, game.campaign().turn()));
      ASSERT_NO_THROW(game.play_turn());
      ASSERT_LE(game.state().turn, 31);
    }
    EXPECT_FALSE(game.campaign().winners().empty());
  }
  // The games are worth only as much as they reach.
  EXPECT_GT(purchases, 100);
  EXPECT_THAT(kinds, testing::IsSupersetOf(
                         {"alliance", "breach",    "card_cancelled", "card_kept",  "conquest", "disputed",
                          "evasion",  "fortified", "general_killed", "gift",       "hired",    "honour",
                          "joined",   "laurels",   "lost_at_sea",    "met",        "put_off",  "quit",
                          "raised",   "ruling",    "split",          "time_limit", "vassal"}));
}

TEST(RandomGames, AsWrittenReachTwentyFiveTerritories) {
  RandomGame game(1, {.without = {"carthage", "hispania", "gaul", "ptolemy", "seleucus", "indo-egyptians"}});
  while (!game.campaign().over() && game.state().turn < 500) game.play_turn();
  ASSERT_EQ(game.state().winners.size(), 1);
  const auto is_the_winners = [&](const Territory& territory) {
    return territory.owner && game.state()[*territory.owner].vassal_of.value_or(*territory.owner) ==
                                  game.state().winners.front();
  };
  EXPECT_GE(std::ranges::count_if(game.state().territories, is_the_winners), 25);
}

TEST(RandomGames, AnyViewCanStartAnotherCampaign) {
  for (unsigned seed = 0; seed < seeds(3); ++seed) {
    for (RandomGame game(seed, setup_for(seed)); !game.campaign().over(); game.play_turn()) {
      for (const std::string_view reader : {std::string_view("rome"), coordinator_seat}) {
        const Json view = game.campaign().view(reader);
        const MapCampaign again(
            RandomGame::pack(),
            open_campaign(*RandomGame::pack(), {.position = view}, throw_away_dice()).state);
        EXPECT_EQ(again.view(reader)["territories"], view["territories"]);
        EXPECT_EQ(all_cu(again.state()), all_cu(game.state()));
      }
    }
  }
}

}  // namespace
}  // namespace cursus::map_campaign
