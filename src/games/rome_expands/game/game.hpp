#pragma once

// The parts of the Game interface that have files of their own.

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "cursus/core/board.hpp"
#include "cursus/core/corrections.hpp"
#include "cursus/core/game.hpp"
#include "games/rome_expands/counsel/counsel.hpp"
#include "games/rome_expands/files/files.hpp"

namespace cursus::rome_expands {

// campaign.cpp
std::unique_ptr<Game> campaign_of(std::shared_ptr<const Reader> reader, State state);

// rule_set.cpp
std::vector<Field> questions_on_options();

// reporter.cpp
std::shared_ptr<const Reporter> dba_reporter();

// start.cpp
State arrange(std::shared_ptr<const Pack> pack, const Setup& setup);
void open_campaign(Play& play);

// receipts.cpp
/// The nation that a seat plays, or none for the coordinator. Throws a Refusal for anyone else.
std::optional<NationId> writer_at(const State& state, std::string_view seat);
/// Throws a Refusal for an order that is not the writer's to give.
Deed deed_of(const State& state, std::optional<NationId> writer, const Order& order);
/// The position with the secrets that are not the reader's taken out, or made up.
State state_known_to(State state, std::optional<NationId> reader);
/// What a sentence leaves to the moment travels in its order's JSON, for review() to settle.
Instructions instructions_in(const Pack& pack, const std::vector<Sentence>& sentences);
/// Tries each order in turn on what the writer knows, so that one can build on the one before.
Receipt review(const State& state, std::optional<NationId> writer, const Instructions& instructions);

// amendments.cpp
void amend_campaign(Play& play, const Input& correction);
// corrections.cpp
std::shared_ptr<const Corrections> corrections_of(State state);

// board.cpp
Atlas atlas_of(const Pack& pack, const Files& files);
Board board_of(const State& state);
Choices choices_of(const State& state, NationId nation);
Ledger ledger_of(const State& state);

}  // namespace cursus::rome_expands
