#pragma once

#include <deque>
#include <map>

#include "cursus/host/proof.hpp"
#include "host/proof/dossier.hpp"

// Each throws a Refusal that names the first thing that differs, and counts in the verdict what it has
// checked.
namespace cursus::host::proof {

/// Plays a dossier's entries again, oldest first.
class Replay {
 public:
  Replay(const Dossier& dossier, const Rules& rules, std::string_view engine, Verdict& verdict);

  void check_outcome(const Dossier::Entry& entry);
  /// That an act's sentence reads as its order.
  void check_words(const Dossier::Entry& entry);
  /// That a sheet's text reads as its orders.
  void check_words(const Dossier::Sheet& sheet);

 private:
  /// Good until the next call.
  const Game& game_after(std::size_t entry);
  std::optional<std::string> outcome_difference(const Dossier::Entry& entry);
  /// Lists it as not replayed if an older engine wrote the entry, and otherwise throws.
  void excuse(const Dossier::Link& entry, const std::string& where, const std::string& what);

  const Dossier& dossier_;
  const Rules& rules_;
  std::string_view engine_;
  Verdict& verdict_;
  std::deque<std::pair<std::size_t, std::unique_ptr<Game>>> games_;  ///< the last few, each with its entry
  /// By a turn's name, the entries after which a text for it may have been read, in any attempt.
  std::map<std::string, std::vector<std::size_t>> moments_;
};

/// That the orders which an entry played are those of the seats' sheets.
void check_orders_played(const Dossier& dossier, const Dossier::Entry& entry,
                         const std::vector<Dossier::Sheet>& of_its_turn);
/// Everything about a whole export. With no replay, all that does not depend on the engine.
void check_dossier(const Dossier& dossier, Replay* replay, Verdict& verdict);

void check_record(const ExportFile& record, Verdict& verdict);

}  // namespace cursus::host::proof
