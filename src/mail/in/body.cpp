// From a tree of MIME parts to the text that its sender saw.

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/text/tokens.hpp"
#include "mail/in/html.hpp"
#include "mail/in/message.hpp"
#include "mail/in/parts.hpp"
#include "mail/in/photographs.hpp"
#include "mail/in/plain.hpp"
#include "mail/in/signed.hpp"

namespace cursus::mail {
namespace {

constexpr int deepest_nesting = 20;
constexpr std::size_t most_text_bytes = std::size_t{1024} * 1024;
constexpr std::size_t most_signed_bytes = std::size_t{1024} * 1024;
constexpr std::size_t most_remarks = 5;
constexpr std::size_t report_bytes = std::size_t{128} * 1024;

constexpr const char* cut_off = "It was cut off on the way, so its text is incomplete.";
constexpr const char* encrypted = "It is encrypted, and this server has no key.";
constexpr const char* broken = "It is broken: its parts could not be decoded.";

GMimeMultipart* multipart_in(GMimeObject* object) { return as<GMimeMultipart>(object, GMIME_TYPE_MULTIPART); }

std::vector<GMimeObject*> children_of(GMimeObject* object) {
  std::vector<GMimeObject*> children;
  if (GMimeMultipart* parts = multipart_in(object)) {
    for (int i = 0; i < g_mime_multipart_get_count(parts); ++i)
      children.push_back(g_mime_multipart_get_part(parts, i));
  } else if (auto* enclosed = as<GMimeMessagePart>(object, GMIME_TYPE_MESSAGE_PART)) {
    GMimeMessage* message = g_mime_message_part_get_message(enclosed);
    if (GMimeObject* part = message == nullptr ? nullptr : g_mime_message_get_mime_part(message))
      children.push_back(part);
  }
  return children;
}

bool is_deeper_than(GMimeObject* object, int levels) {
  return std::ranges::any_of(children_of(object), [&](GMimeObject* child) {
    return levels == 0 || is_deeper_than(child, levels - 1);
  });
}

bool is_type(GMimeObject* object, const char* type, const char* subtype) {
  return g_mime_content_type_is_type(g_mime_object_get_content_type(object), type, subtype) != 0;
}

std::string parameter_of(GMimeObject* object, const char* name) {
  return lower_case(or_empty(g_mime_object_get_content_type_parameter(object, name)));
}

/// The part in which the message stops, if its closing boundary never comes.
GMimeObject* unfinished_part(GMimeObject* top, std::string_view message) {
  if (multipart_in(top) == nullptr) return nullptr;
  const std::string end =
      fmt::format("--{}--", or_empty(g_mime_object_get_content_type_parameter(top, "boundary")));
  if (message.rfind(end) != std::string_view::npos) return nullptr;
  const std::vector<GMimeObject*> parts = children_of(top);
  if (parts.empty()) return top;
  return multipart_in(parts.back()) == nullptr ? parts.back() : unfinished_part(parts.back(), message);
}

/// What is wrong with a part's transfer encoding. GMime would pass over it in silence.
std::string encoding_fault(GMimePart* part) {
  const GMimeContentEncoding encoding = g_mime_part_get_content_encoding(part);
  if (encoding == GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE) {
    const std::string_view sent = encoded_content(part);
    const bool mid_escape = sent.size() > 1 && sent[sent.size() - 2] == '=' && g_ascii_isxdigit(sent.back());
    return mid_escape ? cut_off : "";
  }
  if (encoding != GMIME_CONTENT_ENCODING_BASE64) return "";
  std::size_t digits = 0;
  for (const char digit : encoded_content(part)) {
    if (digit == '=') return "";
    if (g_ascii_isspace(digit)) continue;
    if (!g_ascii_isalnum(digit) && digit != '+' && digit != '/') return broken;
    ++digits;
  }
  return digits % 4 == 0 ? "" : cut_off;
}

/// Some programs send HTML and call it plain text.
bool is_a_page(std::string_view text) {
  const std::string start = lower_case(trimmed(text).substr(0, 14));
  return start.starts_with("<html") || start == "<!doctype html";
}

bool has_quoted_line(const std::string& text) {
  return text.starts_with('>') || text.find("\n>") != std::string::npos;
}

bool lacks_words(std::string_view text) {
  constexpr std::size_t sample_bytes = 65536;
  return text::folded(trimmed(text).substr(0, sample_bytes)).empty();
}

template <class Item>
void extend(std::vector<Item>& list, const std::vector<Item>& more) {
  list.insert(list.end(), more.begin(), more.end());
}

Body read_entity(std::string message, bool may_unwrap);

class BodyReader {
 public:
  BodyReader(GMimeObject* unfinished, bool may_unwrap) : unfinished_(unfinished), may_unwrap_(may_unwrap) {}

  Body read(GMimeObject* object) {
    if (object == unfinished_) return {};
    if (auto* part = as<GMimePart>(object, GMIME_TYPE_PART)) return read_leaf(object, part);
    if (multipart_in(object) == nullptr)
      return {.remarks = {"An attached mail is a quotation, so it was not read."}};
    if (is_type(object, "multipart", "encrypted")) return {.fault = encrypted};
    if (children_of(object).empty()) return {.fault = broken};
    return is_type(object, "multipart", "alternative") ? read_best(object) : read_all(object);
  }

  std::vector<host::SentPhotograph> photographs;

 private:
  Body read_all(GMimeObject* object) {
    Body whole;
    for (GMimeObject* child : children_of(object)) {
      const Body part = read(child);
      // One line break, as a picture can stand in the middle of a sentence.
      if (const std::string_view text = trimmed(part.text); !text.empty()) whole.text.append(text) += '\n';
      whole.passed_over += part.passed_over;
      whole.hides_words = whole.hides_words || part.hides_words;
      extend(whole.files, part.files);
      extend(whole.remarks, part.remarks);
      extend(whole.photographs, part.photographs);
      if (whole.fault.empty()) whole.fault = part.fault;
    }
    return whole;
  }

  /// The last is the richest: only HTML shows what was struck out. But it may hide where the quote begins.
  Body read_best(GMimeObject* object) {
    Body best;
    for (GMimeObject* child : children_of(object)) {
      Body next = read(child);
      if (is_type(child, "text", "plain")) plain_ = next.text;
      const bool is_poorer = !next.fault.empty() || (lacks_words(next.text) && !next.hides_words) ||
                             (has_quoted_line(best.text) && !has_quoted_line(next.text));
      if (is_poorer && !trimmed(best.text).empty()) {
        extend(best.files, next.files);
      } else {
        next.passed_over = std::move(best.passed_over.empty() ? best.text : best.passed_over);
        best = std::move(next);
      }
    }
    plain_.clear();
    return best;
  }

  Body read_smime(GMimeObject* object, GMimePart* part) {
    if (parameter_of(object, "smime-type").ends_with("enveloped-data")) return {.fault = encrypted};
    const std::string der = decoded_content(part, most_signed_bytes);
    if (der.size() > most_signed_bytes)
      return {.fault = "It is signed in a form that is read only up to 1 MB. Leave out its attachments."};
    const auto content = signed_content(der);
    return content ? read_entity(*content, false) : Body{.fault = broken};
  }

  Body read_leaf(GMimeObject* object, GMimePart* part) {
    const std::string file = text::valid_utf8(or_empty(g_mime_part_get_filename(part)));
    const std::string name = lower_case(file);
    const bool is_smime =
        is_type(object, "application", "pkcs7-mime") || is_type(object, "application", "x-pkcs7-mime");
    // Beside a text of its own, such a part is only an attachment.
    if (is_smime && room_ == most_text_bytes && std::exchange(may_unwrap_, false))
      return read_smime(object, part);
    // Exchange turns the text after a picture into files with such names.
    const bool is_inline =
        name.starts_with("att0000") || (name.empty() && g_mime_part_is_attachment(part) == 0);
    const bool is_html = is_type(object, "text", "html");
    const bool is_text = is_type(object, "text", "plain") || is_type(object, "text", "markdown") ||
                         name.ends_with(".txt") || name.ends_with(".text") || name.ends_with(".md");
    if (!is_text && is_a_picture(object, file)) {
      add_photograph(object, file, photographs);
      return {};
    }
    if (!is_text && !(is_html && is_inline)) return unread(object, file);

    Body body{.fault = encoding_fault(part)};
    if (!body.fault.empty()) return body;
    std::string bytes = decoded_content(part, is_html ? std::string::npos : room_);
    if (is_html) refuse_embedded_pictures(bytes);
    bool is_whole = bytes.size() <= room_;
    bytes.resize(std::min(bytes.size(), room_));
    bytes.shrink_to_fit();
    std::string text = text_from(bytes, parameter_of(object, "charset"));
    if (text.size() > room_) {
      is_whole = false;
      text = text::valid_utf8(std::string_view(text).substr(0, room_));
    }
    room_ -= std::min(room_, std::max(bytes.size(), text.size()));
    if (is_html || is_a_page(text)) {
      PageText page = text_of_html(std::move(text), plain_);
      room_ -= std::min(room_, page.surcharge);
      text = std::move(page.text);
      is_whole = is_whole && page.is_whole;
      body.hides_words = page.hides_words;
    } else if (parameter_of(object, "format") == "flowed") {
      text = unflowed(text, parameter_of(object, "delsp") == "yes");
    }
    if (!is_whole) {
      text.resize(text.rfind('\n') + 1);
      if (is_inline && trimmed(text).empty()) return {.fault = "It is too long, or nested too deep."};
      body.remarks.emplace_back("Your mail is very long, and its end was not read.");
    }
    if (is_inline) {
      body.text = std::move(text);
    } else {
      body.files.push_back(std::move(text));
    }
    return body;
  }

  void refuse_embedded_pictures(std::string& html) {
    constexpr std::size_t largest_logo = 60'000;
    const std::size_t size = html.size();
    drop_embedded_pictures(html);
    if (size - html.size() <= largest_logo) return;
    photographs.push_back(
        {.source = "A picture in the text",
         .refusal = "A picture that was pasted into the text was not kept. Attach it as a file."});
  }

  static Body unread(GMimeObject* object, const std::string& file) {
    const std::string subtype =
        lower_case(or_empty(g_mime_content_type_get_media_subtype(g_mime_object_get_content_type(object))));
    if (subtype.ends_with("signature") || subtype.ends_with("vcard") || subtype == "pgp-keys") return {};
    return {.remarks = {fmt::format(
                "The attachment {} was not read. Write orders in the mail itself, or attach a .txt file.",
                quoted_briefly(file.empty() ? text::valid_utf8(subtype) : file))}};
  }

  GMimeObject* unfinished_;
  bool may_unwrap_;
  std::size_t room_ = most_text_bytes;
  std::string plain_;  ///< the text part beside the one being read
};

void add_report(GMimeObject* object, std::string& report) {
  auto* part = as<GMimePart>(object, GMIME_TYPE_PART);
  if (part != nullptr && !is_type(object, "image", "*")) {
    const std::string text = text_from(decoded_content(part), parameter_of(object, "charset"));
    if (!is_type(object, "text", "html")) {
      report += text + "\n\n";
    } else if (report.empty()) {
      report = text_of_html(text).text + "\n\n";
    }
  }
  if (auto* enclosed = as<GMimeMessagePart>(object, GMIME_TYPE_MESSAGE_PART)) {
    if (GMimeMessage* message = g_mime_message_part_get_message(enclosed))
      report += fmt::format("Message-ID: <{}>\n",
                            text::valid_utf8(or_empty(g_mime_message_get_message_id(message))));
    return;
  }
  for (GMimeObject* child : children_of(object)) add_report(child, report);
}

Body read_entity(std::string message, bool may_unwrap) {
  if (is_too_intricate(message))
    return {.fault = "It has too many parts or headers, or they are nested too deep."};
  const Parsed parsed = parse_message(std::move(message));
  GMimeObject* top = parsed.message ? g_mime_message_get_mime_part(parsed.message.get()) : nullptr;
  if (top == nullptr) return {.fault = broken};
  if (is_deeper_than(top, deepest_nesting))
    return {.fault = fmt::format("Its parts are nested more than {} deep.", deepest_nesting)};
  GMimeObject* unfinished = unfinished_part(top, parsed.bytes);
  BodyReader reader(unfinished, may_unwrap);
  Body body = reader.read(top);
  std::ranges::move(reader.photographs, std::back_inserter(body.photographs));
  body.remarks.resize(std::min(body.remarks.size(), most_remarks));
  if (unfinished == nullptr || !body.fault.empty()) return body;
  if (trimmed(body.text).empty() && body.files.empty())
    return {.fault = unfinished == top ? broken : cut_off};
  body.remarks.emplace_back(
      "Your mail was cut off on the way, and its last part was not read. Send again whatever is missing.");
  return body;
}

}  // namespace

Body read_body(std::string message) { return read_entity(std::move(message), true); }

std::string report_in(std::string_view message) {
  const Owned<GMimeMessage> parsed = parse_message(std::string(message.substr(0, report_bytes))).message;
  std::string report;
  if (GMimeObject* top = parsed ? g_mime_message_get_mime_part(parsed.get()) : nullptr)
    add_report(top, report);
  return report;
}

}  // namespace cursus::mail
