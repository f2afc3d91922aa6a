#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "cursus/core/time.hpp"

// Picking values out of what an IMAP server says (RFC 3501).
namespace cursus::mail {

/// One response, with its literal, if it has one, taken out.
struct ImapReply {
  std::string text;
  std::optional<std::string> literal;
};

/// The number after `label`, as in "UID 17" or "[UIDNEXT 18]".
std::optional<std::uint64_t> number_after(std::string_view text, std::string_view label);
/// The 17 of "* 17 EXISTS".
std::optional<std::uint64_t> count_before(std::string_view text, std::string_view label);
/// The size of the literal that a line announces at its end.
std::optional<std::uint64_t> literal_size(std::string_view line);
std::optional<Time> internal_date(std::string_view text);
/// The folder that a LIST response names, as IMAP spells it. Nothing if it cannot hold mail.
std::optional<std::string> listed_folder(const ImapReply& reply);
/// Whether a LIST response has the attribute, such as "\\Junk".
bool has_attribute(const ImapReply& reply, std::string_view attribute);

/// An ASCII name, as IMAP spells it.
std::string folder_spelling(std::string_view name);
std::string imap_quoted(std::string_view text);

}  // namespace cursus::mail
