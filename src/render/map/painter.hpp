#pragma once

#include <functional>
#include <string>

namespace cursus::render {

/// Waits for `paint` to run on the one thread that paints maps, and gives its picture or throws what it
/// threw. A wide map's pixels take 11 MB, and each thread that paints keeps fonts of its own.
std::string from_the_painter(std::function<std::string()> paint);

}  // namespace cursus::render
