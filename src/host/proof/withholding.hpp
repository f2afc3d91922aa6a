#pragma once

#include "cursus/core/game.hpp"
#include "cursus/host/export_file.hpp"

// Orders that were never played stay out of a member's export: the campaign may yet be reopened.
namespace cursus::host::proof {

/// Takes them out of the sheets and the journal of an export that has no checksums yet, and puts the
/// journal's hashes right. An order that decided something before its deadline counts as played.
void withhold_unplayed_orders(ExportFile& file, const Rules& rules);

/// Whether it is the private warning that an amendment has spoilt an order, which is withheld too.
bool quotes_sealed_order(const Json& event);

}  // namespace cursus::host::proof
