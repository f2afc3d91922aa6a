#pragma once

#include "host/sheets/sheet.hpp"

// What one turn's sheet passes on to the next. The game says which orders last, and what each comes to.
namespace cursus::host {

/// An order of the last turn that lasts, and what it has come to.
struct Carried {
  Json was;
  Sequel sequel;
};

/// By seat, for those that have any.
std::map<Seat, std::vector<Carried>> orders_that_last(const store::Reader& reader, const Campaign& campaign);

/// Puts them on a sheet of the turn that has just opened, and says whether that changed it. After an undo the
/// sheet is not blank: what its player did stands, and what the turn before no longer leads to goes.
bool carry_over(const Game& game, const Seat& seat, const std::vector<Carried>& orders, Sheet& sheet);

/// Adds what the game takes a silent seat to order, where the sheet does not say otherwise.
void add_orders_of_silence(const Game& game, const Seat& seat, Sheet& sheet);

/// What "same as last turn" means. Nothing if the seat had no sheet then.
std::optional<std::vector<Json>> orders_to_repeat(const store::Reader& reader, const Campaign& campaign,
                                                  const Seat& seat);

}  // namespace cursus::host
