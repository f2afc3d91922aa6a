#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "games/rome_expands/model/pack.hpp"

namespace cursus::rome_expands {

/// The kinds of decision that the game waits for.
enum class Ask { swap, move, reaction, leave, passage, levy, contingent, battle, confirm, winter };

enum class Verb {
  swap,
  keep_card,
  move,
  attack,
  attack_army,
  relieve,
  hold,
  lift_siege,
  go_defensive,
  give_battle,
  support_siege,
  take_siege,
  grant_leave,
  refuse_leave,
  grant_passage,
  refuse_passage,
  levy,
  spare,
  send_contingent,
  withhold,
  report,
  roll,
  confirm,
  dispute,
  withdraw,
  resupply,
  keep_siege,
  go_without,
  ally,
  pact,
  challenge,
  decline,
  ask_passage,
  command,
  betray,
  open_gates,
  arrival,
  muster,
  cancel,
  forget,
  take_default,
  take_defaults,
};

enum class Way { any, land, sea };
enum class Prize { unsaid, territory, capital };

/// One player's part in a battle's result.
struct Tally {
  NationId nation;
  std::optional<int> lost;     ///< elements, never counting the general
  std::optional<int> mounted;  ///< of those that go to the reserve
  std::optional<int> killed;
  bool took_camp = false;
  bool slew_general = false;
  bool lost_camp = false;
  bool lost_general = false;
  bool operator==(const Tally&) const = default;
};

struct Result {
  std::optional<NationId> winner;  ///< none if neither side won in the hour
  std::vector<Tally> tallies;
  bool operator==(const Result&) const = default;

  [[nodiscard]] bool lacks_losses() const { return tallies.empty(); }
  [[nodiscard]] static bool is_concession() { return false; }
};

struct Order {
  Verb verb = Verb::hold;
  std::optional<PlaceId> to;
  std::optional<NationId> other;  ///< whom it is against, with or for
  std::optional<NationId> third;  ///< the vassal who is commanded, or a treaty's second party
  std::optional<PlaceId> via;
  Way way = Way::any;
  Prize prize = Prize::unsaid;
  bool always = false;  ///< it is left as a standing answer
  std::optional<int> mounted;
  std::optional<int> aggression;
  Result result;
  std::optional<NationId> nation;  ///< whose it is, when the coordinator enters it
};

struct VerbFacts {
  std::string_view id;
  std::optional<Ask> answers;
  std::string_view always;  ///< its sentence as a standing answer; empty if it cannot be one
};

const VerbFacts& facts_of(Verb verb);
/// It is what an army does with its card.
inline bool is_move(const Order& order) { return facts_of(order.verb).answers == Ask::move; }
/// In the order of the enumerations.
const std::vector<std::string_view>& verb_ids();
const std::vector<std::string_view>& ask_ids();
inline std::string_view id_of(Ask ask) { return ask_ids().at(static_cast<std::size_t>(ask)); }

}  // namespace cursus::rome_expands
