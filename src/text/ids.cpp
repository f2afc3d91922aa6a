#include "cursus/text/ids.hpp"

#include <algorithm>
#include <memory>
#include <mutex>

#include <unicode/translit.h>

#include "cursus/core/refusal.hpp"
#include "cursus/core/strings.hpp"

namespace cursus::text {
namespace {

std::string in_latin_letters(std::string_view name) {
  if (std::ranges::all_of(name, [](unsigned char byte) { return byte < 0x80; })) return std::string(name);
  static std::mutex in_use;
  const std::lock_guard guard(in_use);
  static const std::unique_ptr<icu::Transliterator> latin = [] {
    UErrorCode status = U_ZERO_ERROR;
    return std::unique_ptr<icu::Transliterator>(
        icu::Transliterator::createInstance("Any-Latin; Latin-ASCII", UTRANS_FORWARD, status));
  }();
  ensure(latin != nullptr, "ICU has its transliterators");
  icu::UnicodeString wide = icu::UnicodeString::fromUTF8(name);
  latin->transliterate(wide);
  std::string narrow;
  return wide.toUTF8String(narrow);
}

}  // namespace

std::string id_of(std::string_view name) {
  constexpr std::size_t longest = 40;
  constexpr std::size_t most_bytes_read = 400;
  std::string id;
  for (const char letter : in_latin_letters(name.substr(0, most_bytes_read))) {
    if (is_small(lower_case(letter)) || is_digit(letter)) {
      id += lower_case(letter);
    } else if (letter != '\'' && !id.empty() && id.back() != '-') {
      id += '-';
    }
  }
  id.resize(std::min(id.size(), longest));
  if (id.ends_with('-')) id.pop_back();
  return id;
}

}  // namespace cursus::text
