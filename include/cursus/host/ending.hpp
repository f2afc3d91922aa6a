#pragma once

#include <string>
#include <vector>

#include "cursus/host/host.hpp"

namespace cursus::host {

/// What ending the campaign now would do, in sentences: who would win, and what would be left unsettled. It
/// goes by the public position, and changes nothing.
std::vector<std::string> foresee_end(Host& host, const Caller& caller);

}  // namespace cursus::host
