#pragma once

#include <optional>
#include <vector>

#include "cursus/core/json.hpp"
#include "cursus/store/outbox.hpp"

// One seat's doings cause another at most five mails in any hour. Those past that wait in a bundle, which is
// one mail.
namespace cursus::host {

/// Nothing if one more mail with that cause can go now.
std::optional<Time> held_until(const store::Reader& reader, const store::Notice& notice,
                               std::string_view cause, bool with_link);
/// To the bundle that waits for the detail's "cause", or to a new one.
void add_to_bundle(store::Writer& writer, const store::Notice& notice, Json detail, Time due);
/// The notices that are in it, oldest first.
std::vector<store::Notice> parts_of_bundle(const store::Notice& bundle);

}  // namespace cursus::host
