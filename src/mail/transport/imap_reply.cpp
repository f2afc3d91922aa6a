#include "mail/transport/imap_reply.hpp"

#include <algorithm>
#include <charconv>

#include <curl/curl.h>

#include "cursus/core/strings.hpp"

namespace cursus::mail {
namespace {

/// Where `label` ends. Case does not count.
std::optional<std::size_t> end_of_label(std::string_view text, std::string_view label) {
  const auto same = [](char one, char other) { return lower_case(one) == lower_case(other); };
  const auto* found = std::search(text.begin(), text.end(), label.begin(), label.end(), same);
  if (found == text.end()) return std::nullopt;
  return static_cast<std::size_t>(found - text.begin()) + label.size();
}

/// Takes it off the front of `text`.
std::optional<std::uint64_t> take_number(std::string_view& text) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{}) return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return number;
}

/// Takes a quoted string or an atom off the front of `text`, and the space after it.
std::string take_string(std::string_view& text) {
  const bool in_quotes = text.starts_with('"');
  std::string value;
  std::size_t at = in_quotes ? 1 : 0;
  for (; at < text.size() && text[at] != (in_quotes ? '"' : ' '); ++at) {
    if (in_quotes && text[at] == '\\' && at + 1 < text.size()) ++at;
    value += text[at];
  }
  text.remove_prefix(std::min(text.size(), at + (in_quotes ? 2 : 1)));
  return value;
}

}  // namespace

std::optional<std::uint64_t> number_after(std::string_view text, std::string_view label) {
  const auto at = end_of_label(text, std::string(label) + ' ');
  if (!at) return std::nullopt;
  text.remove_prefix(*at);
  return take_number(text);
}

std::optional<std::uint64_t> count_before(std::string_view text, std::string_view label) {
  if (!text.starts_with("* ")) return std::nullopt;
  text.remove_prefix(2);
  const auto count = take_number(text);
  return end_of_label(text, label) == label.size() + 1 ? count : std::nullopt;
}

std::optional<std::uint64_t> literal_size(std::string_view line) {
  const std::size_t brace = line.rfind('{');
  if (brace == std::string_view::npos) return std::nullopt;
  line.remove_prefix(brace + 1);
  const auto size = take_number(line);
  return line == "}" ? size : std::nullopt;
}

std::optional<Time> internal_date(std::string_view text) {
  const auto at = end_of_label(text, "INTERNALDATE ");
  if (!at) return std::nullopt;
  text.remove_prefix(*at);
  const std::time_t seconds = curl_getdate(take_string(text).c_str(), nullptr);
  return seconds < 0 ? std::nullopt : std::optional(Time(std::chrono::seconds(seconds)));
}

std::optional<std::string> listed_folder(const ImapReply& reply) {
  std::string_view text = reply.text;
  const std::size_t flags_end = text.find(") ");
  if (!text.starts_with("* LIST (") || flags_end == std::string_view::npos) return std::nullopt;
  if (end_of_label(text.substr(0, flags_end), "\\Noselect")) return std::nullopt;
  text.remove_prefix(flags_end + 2);
  take_string(text);  // the separator
  return reply.literal.value_or(take_string(text));
}

bool has_attribute(const ImapReply& reply, std::string_view attribute) {
  return end_of_label(std::string_view(reply.text).substr(0, reply.text.find(')')), attribute).has_value();
}

std::string folder_spelling(std::string_view name) { return replace_all(name, "&", "&-"); }

std::string imap_quoted(std::string_view text) {
  std::string string = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') string += '\\';
    if (letter != '\r' && letter != '\n') string += letter;
  }
  return string + '"';
}

}  // namespace cursus::mail
