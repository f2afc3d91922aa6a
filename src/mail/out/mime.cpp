#include "cursus/mail/mime.hpp"

#include <algorithm>
#include <memory>
#include <mutex>

#include <fmt/core.h>
#include <gmime/gmime.h>

#include "cursus/core/base64.hpp"
#include "cursus/core/refusal.hpp"
#include "cursus/core/seat.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/mail/stamp.hpp"
#include "cursus/render/picture.hpp"
#include "cursus/text/addresses.hpp"
#include "mail/in/parts.hpp"

namespace cursus::mail {
namespace {

/// Mailman holds a mail of over 40 KB for its moderator, and each server on the way adds headers.
constexpr std::size_t most_list_bytes = 36000;

bool is_for_list(const render::Mail& mail) { return mail.notice.seat == spectator_seat; }

GMimeObject* as_object(gpointer object) { return as<GMimeObject>(object, GMIME_TYPE_OBJECT); }

Owned<GMimeObject> leaf_part(const char* type, const char* subtype, std::string_view content,
                             GMimeContentEncoding encoding) {
  GMimePart* part = g_mime_part_new_with_type(type, subtype);
  const Owned<GMimeStream> stream(g_mime_stream_mem_new_with_buffer(content.data(), content.size()));
  const Owned<GMimeDataWrapper> wrapper(
      g_mime_data_wrapper_new_with_stream(stream.get(), GMIME_CONTENT_ENCODING_DEFAULT));
  g_mime_part_set_content(part, wrapper.get());
  g_mime_part_set_content_encoding(part, encoding);
  return Owned<GMimeObject>(as_object(part));
}

Owned<GMimeObject> words_part(const char* subtype, std::string_view content) {
  auto part = leaf_part("text", subtype, content, GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);
  g_mime_object_set_content_type_parameter(part.get(), "charset", "utf-8");
  return part;
}

/// Its boundary cannot occur in quoted-printable or base64.
Owned<GMimeObject> pair_of_parts(const char* subtype, GMimeObject* first, GMimeObject* second) {
  GMimeMultipart* both = g_mime_multipart_new_with_subtype(subtype);
  g_mime_multipart_set_boundary(both, fmt::format("=_cursus_{}", subtype).c_str());
  g_mime_multipart_add(both, first);
  g_mime_multipart_add(both, second);
  return Owned<GMimeObject>(as_object(both));
}

std::string with_map_named(std::string html, const std::string& content_id) {
  constexpr std::string_view start = R"(<img src="cid:)";
  const std::size_t at = html.find(fmt::format("{}{}", start, render::map_content_id));
  if (at != std::string::npos) html.replace(at + start.size(), render::map_content_id.size(), content_id);
  return html;
}

Owned<GMimeObject> body_part(const render::Mail& mail, std::string_view png) {
  auto text = words_part("plain", mail.text);
  if (mail.html.empty()) return text;
  // Mail programs keep pictures by their Content-ID, across mails.
  const std::string content_id = "map." + message_id_of(mail);
  auto html = words_part("html", with_map_named(mail.html, content_id));
  if (!png.empty()) {
    const bool is_jpeg = render::picture_type(png) == "image/jpeg";
    const auto picture = leaf_part("image", is_jpeg ? "jpeg" : "png", png, GMIME_CONTENT_ENCODING_BASE64);
    g_mime_object_set_content_id(picture.get(), content_id.c_str());
    g_mime_object_set_disposition(picture.get(), GMIME_DISPOSITION_INLINE);
    g_mime_part_set_filename(as<GMimePart>(picture.get(), GMIME_TYPE_PART), is_jpeg ? "map.jpg" : "map.png");
    html = pair_of_parts("related", html.get(), picture.get());
    g_mime_object_set_content_type_parameter(html.get(), "type", "text/html");
  }
  return pair_of_parts("alternative", text.get(), html.get());
}

/// GMime leaves "=?utf-8?q?...?=" in a text as it is, and the reader's program would decode it.
bool looks_encoded(std::string_view text) { return text.find("=?") != std::string_view::npos; }

/// The whole text as encoded words (RFC 2047), one to a line.
std::string encoded_words(std::string_view text) {
  constexpr std::size_t bytes_in_a_word = 39;
  std::string words;
  while (!text.empty()) {
    std::size_t size = std::min(text.size(), bytes_in_a_word);
    while (size > 1 && size < text.size() && is_continuation(text[size])) --size;
    words += fmt::format(" =?utf-8?b?{}?=\n", to_base64(text.substr(0, size)));
    text.remove_prefix(size);
  }
  return words;
}

void rewrite_header(GMimeMessage* message, const char* name, const std::string& raw) {
  g_mime_header_set_raw_value(
      g_mime_header_list_get_header(g_mime_object_get_header_list(as_object(message)), name), raw.c_str());
}

/// "<id>", or nothing if another's Message-ID could not stand in a header.
std::string bracketed_id(std::string_view id) {
  if (id.starts_with('<') && id.ends_with('>')) id = id.substr(1, id.size() - 2);
  const bool is_sound =
      !id.empty() && id.size() < 250 &&
      std::ranges::all_of(
          id, [](char letter) { return letter > ' ' && letter < 0x7f && letter != '<' && letter != '>'; });
  return is_sound ? fmt::format("<{}>", id) : "";
}

std::string stamped_id(const render::Mail& mail, std::int64_t key) {
  return message_id(
      {.campaign = mail.notice.campaign, .turn = static_cast<std::int64_t>(mail.notice.turn), .notice = key},
      text::with_ascii_domain(mail.from.substr(mail.from.rfind('@') + 1)));
}

void address_message(GMimeMessage* message, const render::Mail& mail) {
  const auto add = [&](GMimeAddressType type, const char* header, const std::string& name,
                       const std::string& address) {
    if (address.empty()) return;
    const std::string mailbox = text::with_ascii_domain(controls_as_spaces(address));
    g_mime_message_add_mailbox(message, type, name.empty() ? nullptr : controls_as_spaces(name).c_str(),
                               mailbox.c_str());
    if (looks_encoded(name))
      rewrite_header(message, header,
                     fmt::format("{} <{}>\n", encoded_words(controls_as_spaces(name)), mailbox));
  };
  add(GMIME_ADDRESS_TYPE_FROM, "From", mail.from_name, mail.from);
  add(GMIME_ADDRESS_TYPE_TO, "To", mail.to_name, mail.to);
  add(GMIME_ADDRESS_TYPE_REPLY_TO, "Reply-To", mail.from_name, mail.reply_to);
}

/// A turn's mails refer to one root, and an answer also to the mail that it answers.
void thread_message(GMimeMessage* message, const render::Mail& mail) {
  const auto set = [&](const char* name, const std::string& value) {
    g_mime_object_set_header(as_object(message), name, value.c_str(), nullptr);
  };
  g_mime_message_set_message_id(message, message_id_of(mail).c_str());
  const std::string root = fmt::format("<{}>", stamped_id(mail, 0));
  const std::string parent = bracketed_id(mail.answers);
  if (!parent.empty()) set("In-Reply-To", parent);
  set("References", parent.empty() ? root : fmt::format("{} {}", root, parent));
  // Sympa discards whatever has this header.
  if (!is_for_list(mail)) set("Auto-Submitted", mail.notice.answer ? "auto-replied" : "auto-generated");
  set("X-Auto-Response-Suppress", "OOF, AutoReply, RN, NRN");
}

}  // namespace

std::string message_id_of(const render::Mail& mail) { return stamped_id(mail, mail.notice.key); }

void start_gmime() {
  static std::once_flag started;
  std::call_once(started, g_mime_init);
}

std::string mime_of(const render::Mail& mail, std::string_view png) {
  start_gmime();
  const Owned<GMimeMessage> message(g_mime_message_new(FALSE));
  GDateTime* date = g_date_time_new_from_unix_utc(mail.notice.posted_at.time_since_epoch().count());
  g_mime_message_set_date(message.get(), date);
  g_date_time_unref(date);
  address_message(message.get(), mail);
  g_mime_message_set_subject(message.get(), controls_as_spaces(mail.subject).c_str(), "utf-8");
  if (looks_encoded(mail.subject))
    rewrite_header(message.get(), "Subject", encoded_words(controls_as_spaces(mail.subject)));
  thread_message(message.get(), mail);
  g_mime_message_set_mime_part(message.get(), body_part(mail, png).get());

  const std::unique_ptr<GMimeFormatOptions, decltype(&g_mime_format_options_free)> options(
      g_mime_format_options_new(), g_mime_format_options_free);
  g_mime_format_options_set_newline_format(options.get(), GMIME_NEWLINE_FORMAT_DOS);
  const std::unique_ptr<char, decltype(&g_free)> bytes(
      g_mime_object_to_string(as_object(message.get()), options.get()), g_free);
  ensure(bytes != nullptr, "a message can be written");
  if (!is_for_list(mail) || mail.html.empty() || std::string_view(bytes.get()).size() <= most_list_bytes)
    return bytes.get();
  render::Mail text_alone = mail;
  text_alone.html.clear();
  return mime_of(text_alone);
}

}  // namespace cursus::mail
