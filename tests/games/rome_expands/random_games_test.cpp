// Seeded games of random orders, lawful and not. CURSUS_ROME_GAMES sets how many.

#include <cstdlib>
#include <random>
#include <set>

#include <gmock/gmock.h>

#include "cursus/core/bots.hpp"
#include "cursus/text/numbers.hpp"
#include "games/rome_expands/game/game.hpp"
#include "games/rome_expands/table.hpp"
#include "support/round_trip.hpp"

namespace cursus::rome_expands::trials {
namespace {

int games_to_play() {
  const char* given = std::getenv("CURSUS_ROME_GAMES");
  return given == nullptr ? 1000 : text::number_from_digits(given).value();
}

void account_for(const State& state) {
  int cards = 0;
  for (const NationId nation : players(state)) {
    const Power& power = state[nation];
    const Army& army = power.army;
    const int foot = army.elements - 1 - army.mounted;
    ensure(army.mounted >= 0 && army.mounted <= power.mounted,
           "each mounted element is in the field or the reserve");
    ensure(foot >= 0 && foot <= full_army - 1 - power.mounted,
           "each foot element is in the field or the reserve");
    ensure(!army.horde || power.round.card == red_joker, "a Horde follows the red joker");
    cards += cards_held(state, nation);
  }
  for (const NationId nation : state.powers.ids())
    ensure(state[nation].playing || cards_in(state, nation, nation) == 3, "a neutral keeps its cards");
  ensure(cards == 3 * std::ssize(players(state)), "the players hold all of their countries' cards");
  ensure(state.over || state.wake || !state.decisions.empty(), "the game waits for somebody");
  const Json nothing;
  check_position(Input(nothing, "The game"), state.over ? empty_world(state.pack) : state);
}

class RandomGame {
 public:
  RandomGame(const std::shared_ptr<const Pack>& pack, int seed, std::set<std::string>& kinds)
      : random_(static_cast<unsigned>(seed)),
        dice_(seeded_dice(static_cast<std::uint64_t>(seed), "")),
        kinds_(kinds) {
    std::vector<Seat> left_out = all_nations();
    for (int players = 2 + seed % 15; players > 0; --players)
      left_out.erase(left_out.begin() + below(left_out.size()));
    state_ = arrange(pack, {.preset = seed % 4 == 0 ? "dice" : "",
                            .options = {{"years", seed % 3 == 0 ? "3" : "2"}},
                            .without = left_out});
    change(open_campaign);
  }

  [[nodiscard]] const State& state() const { return state_; }

  void step() {
    now_ += std::chrono::hours(1);
    const int draw = below(200);
    if (draw == 0) return change(play_out_season);
    if (draw < 4 || state_.decisions.empty()) {
      now_ += std::chrono::hours(24);
      return change(apply_time_limits);
    }
    if (const NationId nation = any(state_.powers.ids()); draw == 4 && !state_[nation].playing)
      return change([&](Play& play) { join(play, nation); });
    Deed deed = draw < 70 ? any_deed() : answer(any(state_.decisions));
    deed.binding = below(4) == 0;
    if (objection(state_, deed)) return;
    change([&](Play& play) {
      perform(play, deed);
      proceed(play);
    });
  }

 private:
  int below(std::size_t bound) { return static_cast<int>(random_() % bound); }

  template <class Item>
  Item any(const std::vector<Item>& items) {
    return items.at(static_cast<std::size_t>(below(items.size())));
  }

  template <class Change>
  void change(const Change& apply) {
    Play play(state_, dice_, now_);
    apply(play);
    for (const Event& event : play.finish()) kinds_.insert(event.kind);
    account_for(state_);
  }

  Deed any_deed() {
    const std::vector<NationId> nations = players(state_);
    if (!state_.offers.empty() && below(2) == 0) {
      const Offer offer = any(state_.offers);
      return {offer.to, {.verb = offer.verb, .other = offer.from}};
    }
    Deed deed{any(nations),
              {.verb = below(3) == 0 ? Verb::ally : static_cast<Verb>(below(verb_ids().size()))}};
    Order& order = deed.order;
    if (below(4) > 0) order.other = any(nations);
    if (below(2) == 0) order.third = any(nations);
    if (below(2) == 0) order.to = any(state_.pack->places.ids());
    if (order.verb == Verb::muster) order.mounted = below(13);
    order.always = below(4) == 0;
    return deed;
  }

  Deed answer(const Decision& decision) {
    const NationId nation = decision.nation;
    if (decision.ask == Ask::move) {
      const std::vector<Order> attacks = below(3) > 0 ? attacks_open(state_, nation) : std::vector<Order>{};
      if (!attacks.empty()) return {nation, any(attacks)};
      if (below(2) == 0)
        return {nation, {.verb = any<Verb>({Verb::hold, Verb::go_defensive, Verb::open_gates})}};
      return {
          nation,
          {.verb = Verb::move, .to = any(state_.place(any(state_.place(state_[nation].army.at).next)).next)}};
    }
    if (decision.ask != Ask::battle || below(3) == 0) return {nation, any(answers_to(state_, decision))};
    Order order{.verb = Verb::report};
    if (below(4) > 0) order.result.winner = any<NationId>({nation, *decision.other});
    for (const NationId fighter : nations_in(*battle_of(state_, nation)))
      order.result.tallies.push_back(
          {.nation = fighter, .lost = below(6), .took_camp = below(5) == 0, .slew_general = below(5) == 0});
    return {nation, order};
  }

  std::mt19937 random_;
  KeyedDice dice_;
  std::set<std::string>& kinds_;
  State state_;
  Time now_;
};

std::shared_ptr<const Pack> built_in() {
  return std::make_shared<const Pack>(read_pack(rule_set().built_in_pack()));
}

TEST(RomeExpands, RandomGamesEndWithEveryCardAndElementAccountedFor) {
  const auto pack = built_in();
  std::set<std::string> kinds;
  for (int seed = 0; seed < games_to_play(); ++seed) {
    SCOPED_TRACE(seed);
    RandomGame game(pack, seed, kinds);
    for (int steps = 0; !game.state().over; ++steps) {
      ASSERT_LT(steps, 20000);
      ASSERT_NO_THROW(game.step());
    }
  }
  EXPECT_THAT(kinds, ::testing::IsSupersetOf({"battle_result", "capital_taken", "cards_swapped", "contingent",
                                              "cut_off", "garrison_beaten", "joined", "leave_granted",
                                              "relief", "siege_kept", "storm", "treachery", "treaty"}));
}

void try_every_button(const Game& game, const Seat& seat) {
  for (const GamePage::Link& tab : game.pages().game_pages()->tabs(seat)) {
    for (const GamePage::Section& section :
         game.pages().game_pages()->game_page(seat, tab.game_page).sections) {
      for (const GamePage::Link& link : section.links)
        EXPECT_FALSE(game.pages().game_pages()->game_page(seat, link.game_page).sections.empty());
      for (const GamePage::Button& button : section.buttons) {
        const Receipt receipt = game.read(seat, button.sentence);
        expect_round_trip(game, seat, orders_of(receipt));
        EXPECT_EQ(receipt.orders.size(), 1U)
            << seat << ": " << button.sentence << ": "
            << (receipt.problems.empty() ? "" : receipt.problems.front().message);
      }
    }
  }
}

TEST(RomeExpands, AnyMomentSavesAndLoadsAndItsButtonsExamplesAndAdviceAreOrders) {
  const auto pack = built_in();
  const auto reader = std::make_shared<const Reader>(*pack);
  std::set<std::string> kinds;
  for (int seed = 0; seed < std::max(games_to_play() / 25, 3); ++seed) {
    SCOPED_TRACE(seed);
    RandomGame random(pack, 7 * seed + 5, kinds);
    for (int steps = 0; !random.state().over; ++steps, random.step()) {
      if (steps % 7 != 0) continue;
      const auto game = campaign_of(reader, random.state());
      ASSERT_EQ(built_in_rules().load(game->save())->save(), game->save());
      try_every_button(*game, Seat(coordinator_seat));
      for (const Prompt& prompt : game->prompts()) {
        try_every_button(*game, prompt.seat);
        EXPECT_EQ(game->read(prompt.seat, prompt.example).orders.size(), 1U) << prompt.example;
        const std::string advice = game->advice(prompt.seat).value();
        const Receipt receipt = game->read(prompt.seat, advice);
        const bool waits_for_losses = prompt.id.starts_with("confirm/") &&
                                      prompt.question.find("No losses are given") != std::string::npos;
        EXPECT_EQ(receipt.orders.empty(), waits_for_losses) << advice;
        EXPECT_TRUE(receipt.problems.empty()) << advice;
        expect_round_trip(*game, prompt.seat, orders_of(receipt));
        for (const char* answer : {"Yes.", "No.", "No orders.", "Give battle.", "Accept the offer."})
          expect_round_trip(*game, prompt.seat, orders_of(game->read(prompt.seat, answer)));
      }
    }
  }
}

TEST(RomeExpands, BotsFinishTheirGamesWithNoOrderRefusedAndTakeGround) {
  for (int seed = 0; seed < std::max(games_to_play() / 25, 2); ++seed) {
    std::vector<Seat> left_out = all_nations();
    std::rotate(left_out.begin(), left_out.begin() + seed % 16, left_out.end());
    left_out.resize(static_cast<std::size_t>(seed * 5 % 13));
    std::unique_ptr<Game> end;
    const Playout playout = play_by_advice(
        built_in_rules(), {.setup = {.without = left_out}, .seed = static_cast<std::uint64_t>(seed)}, &end);
    EXPECT_TRUE(playout.finished);
    EXPECT_EQ(playout.turns, 12);
    EXPECT_GT(playout.battles, 0);
    for (const Problem& problem : playout.refused) ADD_FAILURE() << problem.source << ": " << problem.message;
    const auto board = end->pages().board();
    EXPECT_TRUE(std::ranges::any_of(board->factions,
                                    [](const Board::Faction& faction) { return faction.scores.at(1) > 3; }));
  }
}

TEST(RomeExpands, EveryRuleThatAnEventCitesIsAHeadingOfTheRulebook) {
  std::set<std::string> anchors;
  const std::string& book = rule_set().built_in_pack().at("rulebook.md");
  for (std::size_t at = book.find("\n## "); at != std::string::npos; at = book.find("\n## ", at + 1)) {
    std::string anchor = text::folded(book.substr(at + 4, book.find('\n', at + 1) - at - 4));
    std::ranges::replace(anchor, ' ', '-');
    anchors.insert(anchor);
  }
  using namespace rule;
  for (const Rule& cited : {seasons,  rule::turn_order, reactions, sieges,      territory, movement, war,
                            treaties, jokers,           neutrals,  contingents, battles,   stacking, vassals,
                            winter,   prestige,         points,    special,     armies,    decisions}) {
    EXPECT_TRUE(anchors.contains(cited.anchor())) << cited.anchor();
  }
}

TEST(RomeExpands, APackWithAOneWayBorderIsRefused) {
  Files files = rule_set().built_in_pack();
  Json map = Json::parse(files.at("map.json"));
  map["territories"]["roma"]["land"].push_back("parthia");
  files["map.json"] = map.dump();
  EXPECT_THAT([&] { rule_set().read_pack(files); }, ::testing::ThrowsMessage<Refusal>(::testing::HasSubstr(
                                                        "its link to parthia is not listed from that end")));
}

}  // namespace
}  // namespace cursus::rome_expands::trials
