#include <algorithm>
#include <array>

#include "cursus/core/strings.hpp"
#include "cursus/mail/inbox.hpp"
#include "cursus/text/tokens.hpp"
#include "mail/in/message.hpp"
#include "mail/in/parts.hpp"

namespace cursus::mail {
namespace {

constexpr std::size_t longest_header_line = 8000;
constexpr std::size_t most_recipients = 200;

constexpr std::array<std::string_view, 12> recipient_headers{"delivered-to",
                                                             "x-original-to",
                                                             "envelope-to",
                                                             "x-envelope-to",
                                                             "x-delivered-to",
                                                             "x-forwarded-to",
                                                             "original-recipient",
                                                             "resent-to",
                                                             "apparently-to",
                                                             "to",
                                                             "cc",
                                                             "bcc"};

/// The lines before the first blank one, less the tail of any header that is too long to be honest.
std::string header_block(std::string_view message) {
  message = message.substr(0, max_header_bytes);
  message.remove_prefix(std::min(message.find_first_not_of("\r\n"), message.size()));
  std::string block;
  std::size_t room = 0;
  while (!message.empty()) {
    const std::size_t end = std::min(message.find('\n'), message.size());
    const std::string_view line = message.substr(0, end);
    message.remove_prefix(std::min(end + 1, message.size()));
    if (line.empty() || line == "\r") break;
    if (line.front() != ' ' && line.front() != '\t') room = longest_header_line;
    if (room == 0) continue;
    block.append(line.substr(0, room)) += '\n';
    room -= std::min(room, line.size());
  }
  return block + '\n';
}

/// Every word with an "@" in it. Unlike an author, a recipient need not be well formed to be known by its
/// tag.
void add_addresses(std::string_view value, std::vector<std::string>& addresses) {
  constexpr std::string_view around = " \t\r\n<>,;:\"'()";
  for (std::size_t at = value.find('@');
       at != std::string_view::npos && addresses.size() < most_recipients;) {
    const std::size_t begin = value.find_last_of(around, at) + 1;
    const std::size_t end = value.find_first_of(around, at);
    addresses.push_back(lower_case(value.substr(begin, end - begin)));
    at = value.find('@', end);
  }
}

std::string author_of(GMimeMessage* message) {
  InternetAddressList* authors = g_mime_message_get_from(message);
  std::string author;
  for (int i = 0; i < internet_address_list_length(authors); ++i) {
    auto* mailbox = as<InternetAddressMailbox>(internet_address_list_get_address(authors, i),
                                               INTERNET_ADDRESS_TYPE_MAILBOX);
    if (mailbox == nullptr) return "";
    const std::string address =
        lower_case(text::valid_utf8(or_empty(internet_address_mailbox_get_addr(mailbox))));
    // The comma of an unquoted "Smith, John <john@example.org>" leaves a name by itself.
    if (address.find('@') == std::string::npos && internet_address_list_length(authors) > 1) continue;
    if (!author.empty() && author != address) return "";
    author = address;
  }
  return author;
}

/// The last first, as References ends with the nearest.
void add_ids(std::string_view value, std::vector<std::string>& ids) {
  for (std::size_t end = value.rfind('>'); end != std::string_view::npos; end = value.rfind('>')) {
    const std::size_t begin = value.rfind('<', end);
    if (begin == std::string_view::npos) return;
    ids.emplace_back(value.substr(begin + 1, end - begin - 1));
    value = value.substr(0, begin);
  }
}

void add_headers(GMimeObject* object, Headers& headers) {
  GMimeHeaderList* list = g_mime_object_get_header_list(object);
  for (int i = 0; i < g_mime_header_list_get_count(list); ++i) {
    GMimeHeader* header = g_mime_header_list_get_header_at(list, i);
    std::string name = lower_case(or_empty(g_mime_header_get_name(header)));
    // Only a subject is meant for people. Decoding any other could turn a sender's words into its syntax.
    std::string value = tidied(text::valid_utf8(
        or_empty(name == "subject" ? g_mime_header_get_value(header) : g_mime_header_get_raw_value(header))));
    std::ranges::replace(value, '\n', ' ');
    headers.all.emplace_back(std::move(name), trimmed(value));
  }
}

}  // namespace

std::optional<std::string> Headers::find(std::string_view name) const {
  const auto found = std::ranges::find(all, name, &std::pair<std::string, std::string>::first);
  if (found == all.end()) return std::nullopt;
  return found->second;
}

Headers read_headers(std::string_view message) {
  Headers headers;
  const Owned<GMimeMessage> parsed = parse_message(header_block(message)).message;
  if (!parsed) return headers;
  add_headers(as<GMimeObject>(parsed.get(), GMIME_TYPE_OBJECT), headers);
  if (GMimeObject* part = g_mime_message_get_mime_part(parsed.get())) {
    GMimeContentType* type = g_mime_object_get_content_type(part);
    headers.content_type = lower_case(or_empty(g_mime_content_type_get_media_type(type)) + '/' +
                                      or_empty(g_mime_content_type_get_media_subtype(type)));
  }
  headers.from = author_of(parsed.get());
  headers.message_id = text::valid_utf8(or_empty(g_mime_message_get_message_id(parsed.get())));
  if (GDateTime* date = g_mime_message_get_date(parsed.get()))
    headers.date = Time(std::chrono::seconds(g_date_time_to_unix(date)));
  add_ids(headers.value("in-reply-to"), headers.answers);
  add_ids(headers.value("references"), headers.answers);
  for (const std::string_view wanted : recipient_headers) {
    for (const auto& [name, value] : headers.all) {
      if (name == wanted) add_addresses(value, headers.recipients);
    }
  }
  // A blind copy leaves its address nowhere but in "Received: ... for <address>".
  for (const auto& [name, value] : headers.all) {
    if (const std::size_t at = value.rfind("for <"); name == "received" && at != std::string::npos)
      add_addresses(std::string_view(value).substr(at), headers.recipients);
  }
  return headers;
}

}  // namespace cursus::mail
