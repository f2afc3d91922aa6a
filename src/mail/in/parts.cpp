#include "mail/in/parts.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "cursus/core/strings.hpp"
#include "cursus/mail/mime.hpp"
#include "cursus/text/charsets.hpp"

namespace cursus::mail {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

GByteArray* bytes_of(GMimeStream* stream) {
  return g_mime_stream_mem_get_byte_array(as<GMimeStreamMem>(stream, GMIME_TYPE_STREAM_MEM));
}

std::string_view text_of_stream(GMimeStream* stream) {
  const GByteArray* bytes = bytes_of(stream);
  return {reinterpret_cast<const char*>(bytes->data), bytes->len};
}

/// Calls `visit` with the name, in lower case, and the whole text of all that could be a header, at any
/// depth.
template <class Visit>
void for_each_field(std::string_view text, const Visit& visit) {
  constexpr std::size_t longest_known_name = 16;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
    end = std::min(text.find('\n', at), text.size());
    const std::string_view line = text.substr(at, end - at);
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos) continue;
    const std::string_view name = line.substr(0, line.substr(0, colon).find_last_not_of(" \t") + 1);
    if (name.find_first_of(" \t") != std::string_view::npos) continue;
    while (end + 1 < text.size() && (text[end + 1] == ' ' || text[end + 1] == '\t'))
      end = std::min(text.find('\n', end + 1), text.size());
    visit(lower_case(name.substr(0, longest_known_name)), text.substr(at, end - at));
  }
}

/// GMime reads an address list by recursion, and again for each header of its name, so a huge one overflows
/// the stack. This renames those that no mail program writes, in enclosed messages too.
void disarm_address_lists(std::span<guint8> message, std::string_view text) {
  constexpr std::size_t longest_list = 10000;
  constexpr int most_lists = 500;
  std::size_t room = 10 * longest_list;
  int lists = 0;
  for_each_field(text, [&](const std::string& name, std::string_view field) {
    if (name != "from" && name != "to" && name != "cc" && name != "bcc" && name != "sender" &&
        name != "reply-to")
      return;
    if (++lists > most_lists || field.size() > std::min(longest_list, room)) {
      message[static_cast<std::size_t>(field.data() - text.data())] = 'X';
    } else {
      room -= field.size();
    }
  });
}

}  // namespace

bool is_too_intricate(std::string_view message) {
  constexpr std::size_t most_boundaries = 5000;
  constexpr std::size_t most_fields = 20000;
  constexpr std::size_t most_field_bytes = std::size_t{4} * 1024 * 1024;
  constexpr std::size_t most_interpreted_bytes = std::size_t{256} * 1024;
  std::size_t boundaries = 0;
  for (std::size_t at = message.find("\n--"); at != std::string_view::npos;
       at = message.find("\n--", at + 1)) {
    if (++boundaries > most_boundaries) return true;
  }
  std::size_t fields = 0;
  std::size_t field_bytes = 0;
  std::size_t interpreted_bytes = 0;  // of those that GMime takes apart
  for_each_field(message, [&](const std::string& name, std::string_view field) {
    ++fields;
    field_bytes += field.size();
    if (name.starts_with("content-") || name == "subject" || name == "date" || name == "message-id")
      interpreted_bytes += field.size();
  });
  return fields > most_fields || field_bytes > most_field_bytes || interpreted_bytes > most_interpreted_bytes;
}

Parsed parse_message(std::string message) {
  start_gmime();
  std::string_view bytes = message;
  if (bytes.starts_with(utf8_mark)) bytes.remove_prefix(utf8_mark.size());
  bytes.remove_prefix(std::min(bytes.find_first_not_of("\r\n"), bytes.size()));
  if (bytes.starts_with("From ") && !bytes.starts_with("From :")) bytes.remove_prefix(bytes.find('\n') + 1);
  if (bytes.empty()) return {};
  Parsed parsed{.stream = Owned<GMimeStream>(g_mime_stream_mem_new_with_buffer(bytes.data(), bytes.size()))};
  disarm_address_lists({bytes_of(parsed.stream.get())->data, bytes.size()}, bytes);
  std::string().swap(message);
  parsed.bytes = text_of_stream(parsed.stream.get());
  const Owned<GMimeParser> parser(g_mime_parser_new_with_stream(parsed.stream.get()));
  parsed.message.reset(g_mime_parser_construct_message(parser.get(), nullptr));
  return parsed;
}

std::string_view encoded_content(GMimePart* part) {
  GMimeDataWrapper* content = g_mime_part_get_content(part);
  if (content == nullptr) return "";
  // The parser leaves each part as a window on the message's own memory.
  GMimeStream* window = g_mime_data_wrapper_get_stream(content);
  return text_of_stream(window).substr(static_cast<std::size_t>(window->bound_start),
                                       static_cast<std::size_t>(g_mime_stream_length(window)));
}

std::string decoded_content(GMimePart* part, std::size_t enough) {
  GMimeDataWrapper* content = g_mime_part_get_content(part);
  if (content == nullptr) return "";
  GMimeStream* source = g_mime_data_wrapper_get_stream(content);
  g_mime_stream_reset(source);
  const Owned<GMimeStream> stream(g_mime_stream_filter_new(source));
  const Owned<GMimeFilter> decoder(g_mime_filter_basic_new(g_mime_data_wrapper_get_encoding(content), FALSE));
  g_mime_stream_filter_add(as<GMimeStreamFilter>(stream.get(), GMIME_TYPE_STREAM_FILTER), decoder.get());
  std::string bytes;
  std::array<char, 4096> block{};
  bytes.reserve(std::min(encoded_content(part).size(), enough) + block.size());
  while (bytes.size() <= enough && g_mime_stream_eos(stream.get()) == 0) {
    const ssize_t size = g_mime_stream_read(stream.get(), block.data(), block.size());
    if (size < 0) break;
    bytes.append(block.data(), static_cast<std::size_t>(size));
  }
  return bytes;
}

std::string text_from(std::string_view bytes, const std::string& charset) {
  return tidied(text::in_utf8(bytes, charset));
}

std::string tidied(const std::string& utf8) {
  std::string text;
  text.reserve(utf8.size());
  for (std::size_t at = 0; at < utf8.size(); ++at) {
    const char byte = utf8[at];
    // A terminal's colour code, pasted with the text.
    if (byte == '\x1B' && utf8[at + 1] == '[')
      at = std::min(utf8.find_first_not_of("0123456789;", at + 2), utf8.size() - 1);
    if (byte == '\r') {
      // Each is a line break, but for the "\r\r\n" that converting a text twice leaves.
      const std::size_t end = std::min(utf8.find_first_not_of('\r', at), utf8.size());
      if (utf8[end] != '\n') text.append(end - at, '\n');
      at = end - 1;
    }
    if (byte == '\n' || byte == '\t' || !g_ascii_iscntrl(byte)) text += byte;
  }
  return text;
}

}  // namespace cursus::mail
