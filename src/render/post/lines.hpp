#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace cursus::render {

/// One line, in valid UTF-8, without control characters and without our marks.
std::string one_line(std::string_view text);
/// A long line is parted where its sentences end, so that a mail program which wraps it leaves few lines
/// without a mark.
std::vector<std::string> runs_in(std::string_view line);
/// In characters.
std::size_t width_of(std::string_view line);
std::string escaped_for_mail(std::string_view text);

}  // namespace cursus::render
