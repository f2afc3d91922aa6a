#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cursus::packs {

struct Worksheet {
  std::string name;
  std::string csv;  ///< with each row on the line of its number; a formula gives its last result
};

/// The sheets of an .xlsx or .ods that are not blank. Throws a Refusal with `source`, the cause and the cure.
std::vector<Worksheet> read_workbook(std::string_view bytes, std::string_view source);

}  // namespace cursus::packs
