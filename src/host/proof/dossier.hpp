#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/core/game.hpp"
#include "cursus/core/keyed_dice.hpp"
#include "cursus/host/export_file.hpp"
#include "cursus/store/records.hpp"
#include "host/turns/entry_kind.hpp"

namespace cursus::host::proof {

/// A whole export, read but not checked. It holds little of each entry and sheet, and fetches the rest from
/// the file, which must outlive it.
struct Dossier {
  struct Turn : store::Turn {
    std::optional<std::size_t> closed_by;
    std::string next;
    std::vector<std::size_t> sheets;  ///< their positions in the file

    [[nodiscard]] KeyedDice dice() const { return {secret, hidden_secret}; }
    /// "250bc-spring", with its attempt if that is not the first.
    [[nodiscard]] std::string title() const;
  };

  /// An entry's place in the journal.
  struct Link {
    std::size_t index = 0;
    std::string kind;
    std::string hash;
    std::optional<std::size_t> parent;
    std::size_t turn = 0;
    std::string title;  ///< "250bc-spring, entry 3 (resolution)"
    std::string engine;
    Json now;
    Json commitments;

    [[nodiscard]] bool goes_back() const { return entry_kind::goes_back(kind); }
    /// Whether the game decided it, so that it can be replayed.
    [[nodiscard]] bool is_played() const { return !goes_back() && kind != entry_kind::note; }
  };

  struct Entry : Link {
    std::shared_ptr<const Json> holder;  ///< what `json` points into
    Input json;
    Events events;
    std::string state;  ///< the snapshot after it

    [[nodiscard]] Input input() const { return json.at("input"); }
  };

  struct Sheet : store::Sheet {
    std::size_t turn = 0;
    std::vector<Reading> orders;
  };

  /// Throws a Refusal for a file of the wrong shape.
  explicit Dossier(const ExportFile& from);

  [[nodiscard]] Entry entry(std::size_t index) const;
  /// The snapshot after an entry.
  [[nodiscard]] std::string state(std::size_t entry) const { return spool_.get(states_.at(entry)); }
  [[nodiscard]] Sheet sheet(std::size_t position) const;
  [[nodiscard]] std::vector<Sheet> sheets_of(std::size_t turn) const;

  [[nodiscard]] std::optional<std::uint64_t> seed_of(std::size_t turn) const {
    return turn < seeded_turns ? first_seed : std::nullopt;
  }

  const ExportFile& file;
  store::CampaignFacts campaign;
  Files pack;
  std::vector<Turn> turns;
  std::vector<Link> journal;
  /// The one that the campaign was started with, and how many of `turns` it gave before a restore ended it.
  std::optional<std::uint64_t> first_seed;
  std::size_t seeded_turns = 0;

 private:
  void read_journal();

  store::Spool spool_;
  std::vector<store::Spool::Key> states_;
};

/// Throws a Refusal if the program has no such rule set, or the pack is not sound.
std::shared_ptr<const Rules> rules_of(const Dossier& dossier, const std::vector<RuleSet>& rule_sets);

}  // namespace cursus::host::proof
