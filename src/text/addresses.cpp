#include "cursus/text/addresses.hpp"

#include <algorithm>

#include <unicode/bytestream.h>
#include <unicode/idna.h>
#include <unicode/locid.h>
#include <unicode/unistr.h>

namespace cursus::text {

bool is_mail_address(std::string_view word) {
  const std::size_t at = word.find('@');
  const std::size_t dot = word.find('.', at);
  return at != 0 && dot != std::string_view::npos && dot > at + 1 && dot + 2 < word.size();
}

bool is_address_or_link(std::string_view word) {
  return is_mail_address(word) || word.starts_with("www.") || word.find("://") != std::string_view::npos;
}

std::string with_ascii_domain(std::string_view address) {
  const std::size_t start = address.rfind('@') + 1;
  const std::string domain(address.substr(start));
  if (std::ranges::all_of(domain, [](unsigned char byte) { return byte < 0x80; }))
    return std::string(address);
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalPointer<icu::IDNA> idna(
      icu::IDNA::createUTS46Instance(UIDNA_NONTRANSITIONAL_TO_ASCII, status));
  std::string ascii(address.substr(0, start));
  icu::StringByteSink<std::string> sink(&ascii);
  icu::IDNAInfo info;
  if (idna.isValid() != 0) idna->nameToASCII_UTF8(domain, sink, info, status);
  return U_FAILURE(status) != 0 || info.hasErrors() != 0 ? std::string(address) : ascii;
}

std::string folded_address(std::string_view address) {
  std::string lower;
  icu::UnicodeString::fromUTF8(with_ascii_domain(address))
      .toLower(icu::Locale::getRoot())
      .toUTF8String(lower);
  return lower;
}

}  // namespace cursus::text
