#pragma once

// The game's pages. A reader is a nation, or none for the coordinator and the spectators.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cursus/core/game_page.hpp"
#include "games/rome_expands/counsel/counsel.hpp"

namespace cursus::rome_expands {

using Section = GamePage::Section;

std::shared_ptr<const GamePages> game_pages_of(State state);

// parts.cpp
/// For the coordinator, the sentence names the nation.
std::vector<GamePage::Button> buttons_for(const State& state, NationId nation,
                                          const std::vector<Order>& orders, std::optional<NationId> reader);
/// A decision with its buttons, and after it the marches if it is a move.
void add_decision(GamePage& game_page, const State& state, const Decision& decision,
                  std::optional<NationId> reader);
/// Offers to answer, the black joker and a contingent's arrival.
void add_chances(GamePage& game_page, const State& state, NationId nation, std::optional<NationId> reader);
/// What is being waited for, or who won.
std::string status_of(const State& state);
/// Every nation, in turn order once that is known.
GamePage::Table order_table(const State& state, std::optional<NationId> reader);
/// Each siege and battle, in a line.
std::vector<std::string> clashes_of(const State& state);
Field nation_field(const State& state, std::string key, std::string label, std::optional<NationId> but = {});

// nation_page.cpp, desk.cpp, battle_sheet.cpp
GamePage nation_page(const State& state, NationId nation);
GamePage convention_desk(const State& state);
GamePage projector(const State& state);
std::string sheet_id(const State& state, const Battle& battle);
GamePage battle_sheet(const State& state, const Battle& battle, std::optional<NationId> reader,
                      bool may_report);

// forms.cpp
/// The nation that was chosen in a nation_field(), or a Refusal.
NationId nation_in(const State& state, const Entries& entries, std::string_view key);
GamePage::Form result_form(const State& state, const Battle& battle);
GamePage::Form talks_form(const State& state, std::optional<NationId> reader);
GamePage::Form army_form(const State& state, std::optional<NationId> reader);
GamePage::Form standing_form(const State& state, NationId nation);
std::string sentences_for(const State& state, std::optional<NationId> reader, std::string_view form,
                          const Entries& entries);

}  // namespace cursus::rome_expands
