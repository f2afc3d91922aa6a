#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cursus/core/game.hpp"
#include "cursus/tabletop/optional_rules.hpp"
#include "cursus/tabletop/score.hpp"
#include "cursus/tabletop/sides.hpp"

// The pack and the ledger, as types.
namespace cursus::hannibal {

using tabletop::Side;
/// A third Side, which has no seat.
inline constexpr Side tribes = 2;

struct List {
  std::string id;
  std::string name;
  std::optional<Side> side;  ///< with none, it is for whoever controls a part of Numidia
  std::string note;
  std::vector<std::string> also;
};

/// One who has a command value of his own.
struct GreatCaptain {
  std::string name;
  Side side = 0;
  int command = 0;
  std::string note;
  std::vector<std::string> also;
};

struct Pack {
  struct Points {
    int cu = 0;
    int space = 0;
    int province = 0;
    int first_list = 0;  ///< what one list needs before there can be another
    int tribes = 0;      ///< each side's, against barbarians
  };

  std::string name;
  std::vector<Banner> sides;
  Points points;
  int least_cu_to_subjugate = 0;
  int most_cu_lost_subjugating = 0;
  int most_elephants = 0;
  std::size_t elephant_list = 0;
  std::vector<List> lists;
  std::vector<std::string> tribes_lists;
  std::vector<int> command_by_rating;  ///< from a tactical rating of 1
  std::vector<GreatCaptain> captains;

  [[nodiscard]] std::string id_of(Side side) const { return side == tribes ? "tribes" : sides.at(side).seat; }
  [[nodiscard]] std::string name_of(Side side) const {
    return side == tribes ? "The tribe" : sides.at(side).name;
  }
};

struct General {
  std::string name;  ///< may be empty, if he has a rating
  int rating = 0;    ///< 0 for a great captain
};

/// What one side has in the space on the board.
struct Army {
  Side side = 0;
  int cu = 0;
  int elephants = 0;  ///< among those CU
  std::vector<General> generals;
  bool holds_space = false;
  int provinces = 0;
  bool holds_numidia = false;
};

enum class Kind { battle, interception, hostile_tribes, subjugation };
inline constexpr std::array kind_ids{"battle", "interception", "hostile-tribes", "subjugation"};

/// Points, by a list's place in the pack.
using Mix = std::map<std::size_t, int>;

struct Losses {
  tabletop::Casualties casualties;
  bool withdrew = false;
};

/// Each of its pairs has the attacker first.
struct Battle {
  Kind kind = Kind::battle;
  std::string at;
  bool failed_to_avoid = false;
  std::array<Army, 2> armies;
  std::array<Mix, 2> mixes;

  [[nodiscard]] bool against_tribes() const { return kind >= Kind::hostile_tribes; }
};

/// A line of the ledger.
struct Outcome {
  struct Tally {
    Side side = 0;
    int victory_points = 0;
    int cu_lost = 0;
    bool withdrew = false;
    bool general_slain = false;  ///< which is why it withdrew
  };

  int number = 0;
  std::string title;
  std::array<Tally, 2> tallies;
  std::optional<Side> winner;
  std::optional<int> subjugation_points;
};

struct State {
  int number = 1;  ///< of the battle that is open, or comes next
  std::optional<Battle> battle;
  std::vector<Outcome> outcomes;
  tabletop::OptionalRules optional_rules;
  bool over = false;
  std::optional<Side> victor;
};

}  // namespace cursus::hannibal
