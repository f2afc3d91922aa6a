#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/store/records.hpp"

namespace cursus::host {

/// A text with each person's address, name and parts of their name replaced by "[Red's player]".
std::string without_people(const std::string& text, const std::vector<store::Player>& people);

/// Where a name of one word, or one word of a name, stands.
struct Mentioned {
  std::string_view word;
  bool opens_sentence = false;  ///< so its capital says nothing, and no comma shows it to be a greeting
  bool signs_off = false;       ///< it ends a line of up to three words with no full stop, as under a letter
};

/// The same, but such a word stays where it may mean something else.
std::string without_people(const std::string& text, const std::vector<store::Player>& people,
                           const std::function<bool(const Mentioned&)>& stays);

}  // namespace cursus::host
