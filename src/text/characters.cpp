#include "text/characters.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <optional>

#include <utf8proc.h>

#include "cursus/core/strings.hpp"

namespace cursus::text {
namespace {

Character ascii(char code) {
  if (is_capital(code) || is_small(code)) return {CharacterKind::letter, {lower_case(code)}};
  if (is_digit(code)) return {CharacterKind::digit, {code}};
  if (code >= '\n' && code <= '\r') return {CharacterKind::line_break, {code}};
  if (code == ' ' || code == '\t') return {CharacterKind::space};
  if (code < ' ' || code == '\x7f') return {CharacterKind::invisible};
  return {CharacterKind::mark, {code == '`' ? '\'' : code}};
}

/// The mark on a keyboard that a typographer's stands for.
std::optional<std::string_view> plain_mark(char32_t code) {
  struct Family {
    std::u32string_view members;
    std::string_view plain;
  };
  static constexpr std::array families{
      Family{U"‘’‚‛′´ʼ", "'"},   Family{U"“”„‟″«»‹›", "\""}, Family{U"→⇒⟶⟹➔➜➝➞➡⇨↦", "->"},
      Family{U"−⁃", "-"},        Family{U"…。", "."},        Family{U"•◦‣▪▫●○■□·∙►▶➢➤✓✔✅☐☑\uF0B7", "*"},
      Family{U"×", "x"},         Family{U"№º°", "#"},        Family{U"❓❔¿‽⁇⁈⁉🤔", "?"},
      Family{U"❌❎✗✘🚫⛔", "~"}};
  for (const Family& family : families) {
    if (family.members.find(code) != std::u32string_view::npos) return family.plain;
  }
  return std::nullopt;
}

/// Without case, accents or ligatures.
std::string plain_form(utf8proc_int32_t code) {
  constexpr auto options = static_cast<utf8proc_option_t>(
      UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK | UTF8PROC_IGNORE);
  std::array<utf8proc_int32_t, 32> parts{};
  int boundary = 0;
  const auto count = utf8proc_decompose_char(code, parts.data(), std::ssize(parts), options, &boundary);
  std::string plain;
  for (std::ptrdiff_t i = 0; i < std::min(count, std::ssize(parts)); ++i) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(parts.at(static_cast<std::size_t>(i)), bytes.data());
    plain.append(bytes.begin(), bytes.begin() + size);
  }
  return plain;
}

bool is_picture(utf8proc_int32_t code) {
  return (code >= 0x2600 && code <= 0x27BF) || (code >= 0x1F000 && code <= 0x1FAFF) || code == 0xFFFC;
}

Character beyond_ascii(utf8proc_int32_t code) {
  if (const auto mark = plain_mark(static_cast<char32_t>(code)))
    return {CharacterKind::mark, std::string(*mark)};
  const utf8proc_category_t category = utf8proc_category(code);
  if (code == 0x85 || category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP) {
    return {CharacterKind::line_break};
  }
  if (category == UTF8PROC_CATEGORY_ZS || is_picture(code)) return {CharacterKind::space};
  if (category == UTF8PROC_CATEGORY_PD) return {CharacterKind::mark, "-"};
  std::string plain = plain_form(code);
  if (category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME) return {.is_accent = true};
  if (plain.empty() || category == UTF8PROC_CATEGORY_CF || category == UTF8PROC_CATEGORY_CC) return {};
  // A footnote's raised 2 must not become part of the number before it.
  if (category == UTF8PROC_CATEGORY_NO) return {CharacterKind::mark, "^"};
  if (plain.size() == 1) return ascii(plain.front());
  const bool letter = category <= UTF8PROC_CATEGORY_LO || category == UTF8PROC_CATEGORY_NL;
  return {letter ? CharacterKind::letter : CharacterKind::mark, std::move(plain)};
}

}  // namespace

Character first_character(std::string_view source) {
  if (static_cast<unsigned char>(source.front()) < 0x80U) return ascii(source.front());
  std::array<utf8proc_uint8_t, 4> bytes{};
  const std::size_t size = std::min(source.size(), bytes.size());
  std::copy_n(source.begin(), size, bytes.begin());
  utf8proc_int32_t code = 0;
  const auto used = utf8proc_iterate(bytes.data(), static_cast<utf8proc_ssize_t>(size), &code);
  if (used < 1) return {CharacterKind::mark, std::string(replacement_character)};
  Character character = beyond_ascii(code);
  character.bytes = static_cast<std::size_t>(used);
  return character;
}

std::string composed(const std::string& text) {
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> joined(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), &std::free);
  return joined ? reinterpret_cast<const char*>(joined.get()) : text;
}

}  // namespace cursus::text
