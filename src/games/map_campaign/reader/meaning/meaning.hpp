#pragma once

#include <vector>

#include "games/map_campaign/reader/meaning/frame.hpp"

// From clauses to typed orders.
namespace cursus::map_campaign::reader {

Meant meaning_of(std::vector<Clause> clauses, const Scene& scene, Memory& memory);

/// Makes one clause of those that tell one order in two steps: "picks up Army-4 and lands it at Carthage".
std::vector<Clause> fused(std::vector<Clause> clauses);

using Interpreter = void (*)(Frame&);
/// What reads a clause, by its verb and its objects. Null if it is no order.
Interpreter interpreter_for(const Clause& clause);

void read_travel(Frame& frame);
void read_retreat(Frame& frame);

void read_hold(Frame& frame);
void read_siege(Frame& frame);
void read_conquest(Frame& frame);
void read_fortify(Frame& frame);
void read_merge(Frame& frame);
void read_split(Frame& frame);
void read_evade(Frame& frame);

void read_purchase(Frame& frame);
/// Where a new force is to be.
std::optional<PlaceId> take_site(Frame& frame);
void read_troops(Frame& frame);
void read_disband(Frame& frame);
void read_repick(Frame& frame);

void read_alliance(Frame& frame);
void read_renunciation(Frame& frame);
void read_gift(Frame& frame);
void read_passage(Frame& frame);
void read_vassalage(Frame& frame);
void read_nothing(Frame& frame);

void read_play(Frame& frame);
void read_discard(Frame& frame);
void read_reward(Frame& frame);
/// The id of the one unit or general in these roles.
std::optional<std::string> take_unit_id(Frame& frame, Role roles);

void read_confirm(Frame& frame);
void read_dice(Frame& frame);
void read_put_off(Frame& frame);
void read_concession(Frame& frame);
void read_stand_in(Frame& frame);
void read_deputy(Frame& frame);
/// The id of the open battle that the clause names, or of the writer's only one.
std::string take_battle(Frame& frame, Role against = role::with | role::on);
/// The coordinator, or a deputy, as opposed to a player of the battle.
bool judges(const Scene& scene, const std::string& battle);

}  // namespace cursus::map_campaign::reader
