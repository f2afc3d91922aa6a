#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <utility>

#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include "cursus/core/refusal.hpp"
#include "cursus/text/charsets.hpp"
#include "cursus/text/saved.hpp"
#include "cursus/text/saved_blocks.hpp"

namespace cursus::text {
namespace {

/// The form of Unicode that ICU finds. Its guesses at other sets are no good on a few lines.
std::string unicode_form_or(std::string_view bytes, const char* otherwise) {
  constexpr std::size_t sample_bytes = std::size_t{1} << 20U;
  constexpr int confidence_in_ascii = 15;
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.empty() ? "" : bytes.data(),
                 static_cast<std::int32_t>(std::min(bytes.size(), sample_bytes)), &status);
  std::int32_t count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* match : std::span(matches, static_cast<std::size_t>(count))) {
    const std::string_view name = ucsdet_getName(match, &status);
    if (name.starts_with("UTF-") && ucsdet_getConfidence(match, &status) > confidence_in_ascii)
      return std::string(name);
  }
  return otherwise;
}

struct Converted {
  std::string text;
  bool is_whole = false;
};

/// To UTF-8 with no byte-order mark. A character may be split between two blocks.
class Converter {
 public:
  Converter(const std::string& charset, UConverterToUCallback on_fault) {
    UErrorCode status = U_ZERO_ERROR;
    converter_.adoptInstead(ucnv_open(charset.c_str(), &status));
    ucnv_setToUCallBack(converter_.getAlias(), on_fault, nullptr, nullptr, nullptr, &status);
  }

  Converted convert(std::string_view bytes, bool is_last = true) {
    UErrorCode status = U_ZERO_ERROR;
    std::u16string wide(bytes.size() + 2, u'\0');
    char16_t* end = wide.data();
    const char* next = bytes.data();
    ucnv_toUnicode(converter_.getAlias(), &end, wide.data() + wide.size(), &next, next + bytes.size(),
                   nullptr, static_cast<UBool>(is_last), &status);
    const char16_t* start = wide.data();
    if (std::exchange(is_first_, false))
      start = std::find_if(wide.data(), end, [](char16_t unit) { return unit != u'\uFEFF'; });
    Converted result{.is_whole = U_SUCCESS(status) != 0};
    icu::UnicodeString(0, start, static_cast<std::int32_t>(end - start)).toUTF8String(result.text);
    return result;
  }

 private:
  icu::LocalUConverterPointer converter_;
  bool is_first_ = true;
};

/// Windows-1252 is what mail nearly always is when its label is missing, or is one that is put on anything.
const char* charset_labelled(const std::string& label) {
  UErrorCode status = U_ZERO_ERROR;
  const char* name = ucnv_getAlias(label.c_str(), 0, &status);
  const std::string_view known = name == nullptr ? "" : name;
  return known.empty() || known == "UTF-8" || known == "US-ASCII" || known == "ISO-8859-1" ? "windows-1252"
                                                                                           : name;
}

std::string with_plain_breaks(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\r') {
      plain += text[at];
    } else if (!text.substr(at).starts_with("\r\n")) {
      plain += '\n';
    }
  }
  return plain;
}

/// `read` starts on `line`.
void require_text(const Converted& read, std::string_view charset, std::string_view source,
                  std::ptrdiff_t line) {
  const std::size_t nul = read.text.find('\0');
  if (read.is_whole && nul == std::string::npos) return;
  const std::string why = nul == std::string::npos ? fmt::format("this is not {} text", charset)
                                                   : "it holds a NUL byte, which no text does";
  const bool from_spreadsheet =
      std::ranges::any_of(std::array{".csv", ".CSV", ".tsv", ".txt"},
                          [&](const char* ending) { return source.ends_with(ending); });
  throw Refusal(
      Cause::malformed,
      fmt::format("{}, line {}: {}. Save the file as UTF-8.{}", source,
                  line + std::ranges::count(read.text.substr(0, nul), '\n'), why,
                  from_spreadsheet
                      ? " In Excel, choose \"CSV UTF-8\", or give the workbook itself, as .xlsx or .ods."
                      : ""));
}

}  // namespace

std::string in_utf8(std::string_view bytes, const std::string& label) {
  return Converter(unicode_form_or(bytes, charset_labelled(label)), UCNV_TO_U_CALLBACK_SUBSTITUTE)
      .convert(bytes)
      .text;
}

std::string decoded(std::string_view bytes, std::string_view source) {
  const std::string charset = unicode_form_or(bytes, "UTF-8");
  Converted read = Converter(charset, UCNV_TO_U_CALLBACK_STOP).convert(bytes);
  read.text = with_plain_breaks(read.text);
  require_text(read, charset, source, 1);
  return std::move(read.text);
}

NextBlock decoded_blocks(NextBlock bytes, std::string source) {
  std::string first = bytes();
  const std::string charset = unicode_form_or(first, "UTF-8");
  return [next = std::move(bytes), name = std::move(source), charset, block = std::move(first),
          converter = std::make_shared<Converter>(charset, UCNV_TO_U_CALLBACK_STOP),
          line = std::ptrdiff_t{1}]() mutable {
    Converted read;
    while (read.text.empty() && !block.empty()) {
      const std::string present = std::exchange(block, next());
      read = converter->convert(present, block.empty());
      require_text(read, charset, name, line);
    }
    line += std::ranges::count(read.text, '\n');
    return read.text;
  };
}

}  // namespace cursus::text
