#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cursus/host/host.hpp"
#include "cursus/host/inbox.hpp"

// What follows when a backup takes the database's place. See docs/host/backups.md.
namespace cursus::host {

/// The players may have seen these campaigns' coming dice since the backup was made. So each gets new
/// secrets and time to write again, and its players are told.
void resume_after_restore(Host& host, const std::vector<std::string>& campaigns);

/// Whether a mail belongs to the time that a restore has lost: it arrived then, or it answers a mail of a
/// turn that was opened then. Its sender may since have withdrawn it, or meant it for another turn.
bool is_from_lost_time(const store::Reader& reader, const Incoming& mail, Time now);
/// Why such a mail is held, for its sender. `turn` is the title of the one being played.
std::string why_held_after_restore(std::string_view turn);

}  // namespace cursus::host
