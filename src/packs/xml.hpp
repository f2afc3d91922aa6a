#pragma once

#include <functional>
#include <string_view>

namespace cursus::packs {

/// An element as it opens. Its name and its attributes' names are without their prefixes.
struct Element {
  std::string_view name;
  const char* const* attributes;

  /// Empty if it has none.
  [[nodiscard]] std::string_view operator[](std::string_view attribute) const;
};

struct XmlHandlers {
  std::function<void(const Element&)> open;
  std::function<void(std::string_view text)> text = [](std::string_view) {};
  std::function<void(std::string_view name)> close = [](std::string_view) {};
};

/// False if it is not well formed, declares entities, or is nested more deeply than any workbook.
[[nodiscard]] bool read_xml(std::string_view xml, const XmlHandlers& handlers);

}  // namespace cursus::packs
