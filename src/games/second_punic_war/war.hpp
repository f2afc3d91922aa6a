#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "cursus/core/game.hpp"
#include "cursus/tabletop/sides.hpp"

// The pack, the state and the orders.
namespace cursus::second_punic_war {

using tabletop::Side;

inline constexpr int most_banners = 30;

struct Scenario {
  std::string id;
  std::string name;
  int number = 0;  ///< in the game's own book
  int year_bc = 0;
  std::vector<std::string> also;  ///< its other names
  std::optional<Side> extra_leader;
};

struct Pack {
  struct Glory {
    int winner = 0;
    int loser = 0;
    int rout = 0;
    int standard = 0;
  };

  std::string name;
  std::vector<Banner> sides;
  Glory glory;
  std::vector<Scenario> scenarios;

  [[nodiscard]] Side side_in(const Input& input) const;
  [[nodiscard]] std::size_t scenario_in(const Input& input) const;
};

/// A kind of unit, as far as glory and standards tell them apart.
struct UnitKind {
  const char* id;
  const char* words;  ///< as text::phrases_of() takes them
  bool has_standard = false;
  bool takes_glory = true;  ///< it can be rallied, or made heroic
};

inline constexpr std::array unit_kinds{
    UnitKind{.id = "heavy-infantry", .words = "heavy infantry/foot, heavies", .has_standard = true},
    UnitKind{.id = "medium-infantry", .words = "medium infantry/foot, mediums", .has_standard = true},
    UnitKind{.id = "warriors", .words = "warrior/warriors infantry/"},
    UnitKind{.id = "light-infantry", .words = "light infantry/foot, auxilia/slingers/archers/bowmen"},
    UnitKind{.id = "cavalry", .words = "light/medium/heavy/ cavalry/horse/chariot/chariots"},
    UnitKind{.id = "elephants", .words = "elephant/elephants", .takes_glory = false},
    UnitKind{.id = "artillery", .words = "artillery, war machine/machines", .takes_glory = false}};

/// A way to spend glory.
struct Use {
  const char* id;
  const char* name;
  const char* sentence;  ///< what follows "Spend glory"
  const char* when;
  const char* effect;
  bool for_a_unit;
};

inline constexpr std::array uses{
    Use{"replace", "Replace a card", "to replace a card", "Before playing a card",
        "Discard one command card, and draw another.", false},
    Use{"rally", "Rally", "to rally", "After playing a card",
        "One unit anywhere regains a block that it lost. Not elephants or artillery.", true},
    Use{"heroic", "Heroic", "to make a unit heroic", "After playing a card",
        "Until the enemy's next turn ends, leader symbols hit for one unit in close combat, and it can "
        "ignore one flag. Not elephants or artillery.",
        true},
    Use{"leader", "Leader activation", "to activate a leader", "After playing a card",
        "Order one leader as well, without the unit that he is with.", false}};

inline constexpr const char* unusable_cards =
    "A command card that you cannot use either orders one unit of your choice, or is swapped for a new one "
    "at any time. Inspired Leadership can be swapped only if you have no leader left anywhere on the field.";

struct Result {
  std::size_t scenario = 0;
  std::optional<Side> winner;  ///< none if it was not played
  std::array<int, 2> banners{};
  int needed = 0;
};

struct State {
  struct Standing {
    int banners = 0;  ///< in all
    int glory = 0;
    int standards = 0;  ///< captured in this scenario
    int tries = 0;      ///< rolls for one in this scenario
  };

  std::size_t scenario = 0;  ///< past the last once that has been played
  bool over = false;
  std::array<Standing, 2> sides;
  std::optional<Side> spent_last;  ///< in this scenario
  std::vector<Result> results;
};

// files.cpp
Pack read_pack(const Files& files);
std::string turn_of(const Pack& pack, const State& state);
Json position_json(const Pack& pack, const State& state);
/// Changes what the position names, and leaves the rest.
void apply_position(const Pack& pack, State& state, const Input& position);

// rules.cpp. What they refuse leaves the state as it was.
Events carry_out(const Pack& pack, State& state, std::string_view actor, const Input& order, Dice& dice);
Events skip_scenario(const Pack& pack, State& state);
Event end_campaign(const Pack& pack, State& state);
Event opening_of_scenario(const Pack& pack, const State& state, std::string_view lead_in);
std::optional<Side> leader(const State& state);

// reader.cpp
text::Glossary glossary_of(const Pack& pack);
Instructions orders_in(const Pack& pack, std::optional<Side> writer, std::vector<text::Sentence> sentences);
std::string sentence_of(const Pack& pack, const Json& order);

// game_pages.cpp
std::shared_ptr<const GamePages> game_pages_of(std::shared_ptr<const Pack> pack, State state);

}  // namespace cursus::second_punic_war
