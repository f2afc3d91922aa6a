#pragma once

#include <nlohmann/json.hpp>

#include "cursus/core/tabletop.hpp"
#include "cursus/tabletop/limits.hpp"
#include "games/map_campaign/rules/check.hpp"

// The rosters, cards and battles, as their pages show them.
namespace cursus::map_campaign {

/// Asks the rules' own checks what is allowed, so that a page never offers what a receipt would refuse.
class Trial {
 public:
  Trial(const Pack& pack, State state) : rehearsal_(pack, std::move(state)) {}

  [[nodiscard]] const Turn& turn() const { return rehearsal_.turn; }

  /// Why the order would be refused, if it would.
  template <class Kind>
  [[nodiscard]] std::optional<std::string> objection(FactionId faction, Kind order) const {
    try {
      Check c{.turn = turn(), .faction = faction};
      check(c, order);
      return std::nullopt;
    } catch (const Refusal& refusal) {
      return refusal.what();
    }
  }

 private:
  Rehearsal rehearsal_;
};

/// Whether a sheet of this faction's could still be run.
inline bool gives_orders(const State& state, FactionId faction) {
  return !state.over && in_play(state, faction);
}

// roster_rows.cpp
/// What both sides of a battle may know of a unit or a general.
Json unit_row(const Pack& pack, FactionId faction, const Unit& unit);
Json general_row(const Pack& pack, const General& general);
/// A type's MIN and MAX, and how a force stands against them.
Json limit_row(const tabletop::Limits& limits, const tabletop::UnitType& type);

Json armies_page(const Pack& pack, const State& state, FactionId faction);

// musters.cpp
/// The ways in which a faction can get units this turn, each with its "id", "words" and "force".
Json musters_of(const Pack& pack, const State& state, FactionId faction);

Json picker_page(const Pack& pack, const State& state, FactionId faction, const Selection& selection);

Json cards_page(const Pack& pack, const State& state, FactionId faction);

// roll_of_honour.cpp
Json roll_of_honour_page(const Pack& pack, const State& state);

// battles_page.cpp
Json battles_page(const Pack& pack, const State& state, std::string_view reader);
Json battle_page(const Pack& pack, const State& state, std::string_view reader, std::string_view id);

// sheet_page.cpp
/// Only for those who may read the sheet.
Json sheet_page(const Pack& pack, const State& state, const Battle& battle);
/// With each side's list in place of a roster.
Json raid_sheet_page(const Pack& pack, const Battle& raid);

}  // namespace cursus::map_campaign
