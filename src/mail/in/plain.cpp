#include "mail/in/plain.hpp"

#include <algorithm>

#include "cursus/core/strings.hpp"

namespace cursus::mail {

std::string unflowed(std::string_view text, bool delete_space) {
  // No program wraps so soon, so a space after a shorter line is the typist's.
  constexpr std::size_t shortest_wrapped = 40;
  std::string joined;
  bool flows = false;
  std::size_t last_depth = 0;
  for (std::string_view line : lines_in(text)) {
    const std::size_t depth = std::min(line.find_first_not_of('>'), line.size());
    line.remove_prefix(depth);
    if (line.starts_with(' ')) line.remove_prefix(1);
    const bool continues = flows && depth == last_depth && line != "-- ";
    if (flows && !continues) joined += '\n';
    if (!continues && depth > 0) joined.append(depth, '>') += ' ';
    flows = line.ends_with(' ') && line != "-- " &&
            (delete_space || depth > 0 || line.size() >= shortest_wrapped);
    if (flows && delete_space) line.remove_suffix(1);
    joined += line;
    if (!flows) joined += '\n';
    last_depth = depth;
  }
  return joined;
}

}  // namespace cursus::mail
