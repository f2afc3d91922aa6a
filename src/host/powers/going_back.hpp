#pragma once

#include "host/powers/power_use.hpp"

// What a rewind, an undo and a restore share.
namespace cursus::host {

/// What brings new secrets. The journal calls each a `rewind`, and names the last two in its input's "by".
enum class Renewal { rewind, undo, restore };

/// Opens a new attempt at a turn, with its sheets as they were and both secrets new. But for a rewind, later
/// turns that have sheets get one too, which waits until they come round again.
void open_with_new_secrets(PowerUse& power, const std::string& turn, Renewal renewal);
/// Makes a proclaimed change the entry that brings those secrets.
void mark_as_renewal(const PowerUse& power, Change& change, Renewal renewal, const std::string& abandoned);
/// One-off secrets come from the hidden one, so after that has changed they need new commitments.
void commit_afresh(const PowerUse& power, Event& announcement);

/// A sentence on what a member's export has given away, if one was fetched since the campaign ended.
std::string shown_by_export(const store::Reader& reader, std::string_view campaign);
/// The same for the log of a reopening, with a space after it. Only one reopening says it.
std::string own_up_to_export(PowerUse& power);

}  // namespace cursus::host
