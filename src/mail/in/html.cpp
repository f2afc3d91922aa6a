#include "mail/in/html.hpp"

#include <algorithm>
#include <array>
#include <csetjmp>
#include <memory>
#include <span>

#include <gumbo.h>

#include "cursus/core/strings.hpp"
#include "mail/in/openings.hpp"
#include "mail/in/parts.hpp"

namespace cursus::mail {
namespace {

// Gumbo's time grows as the square of the nesting, and of a tag's attributes.
constexpr std::size_t most_tags = 20000;
constexpr std::size_t longest_tag = 20000;
constexpr int deepest_element = 500;
constexpr std::size_t most_plain_bytes = 65536;

bool is_tag_among(GumboTag tag, std::initializer_list<GumboTag> tags) {
  return std::ranges::find(tags, tag) != tags.end();
}

bool has_any(const std::string& text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts,
                             [&](std::string_view part) { return text.find(part) != std::string::npos; });
}

/// In lower case and without spaces.
std::string attribute_of(const GumboElement& element, const char* name) {
  const GumboAttribute* attribute = gumbo_get_attribute(&element.attributes, name);
  std::string value = lower_case(attribute == nullptr ? "" : attribute->value);
  std::erase_if(value, [](char letter) { return g_ascii_isspace(letter); });
  return value;
}

std::span<void* const> nodes_in(const GumboElement& element) {
  return {element.children.data, element.children.length};
}

bool is_not_for_reading(const GumboElement& element, const std::string& style) {
  // "mso-list:Ignore" is a bullet that Word draws in a symbol font, where it is a letter.
  return is_tag_among(element.tag, {GUMBO_TAG_HEAD, GUMBO_TAG_TITLE, GUMBO_TAG_STYLE, GUMBO_TAG_SCRIPT}) ||
         has_any(style, {"mso-list:ignore"});
}

bool is_struck_or_hidden(const GumboElement& element, const std::string& style) {
  return is_tag_among(element.tag, {GUMBO_TAG_S, GUMBO_TAG_STRIKE, GUMBO_TAG_DEL}) ||
         has_any(style, {"display:none", "visibility:hidden", "line-through"}) ||
         gumbo_get_attribute(&element.attributes, "hidden") != nullptr;
}

/// What is nested too deep to look at counts as words.
bool has_words(const GumboElement& element, int levels) {
  return levels == 0 || std::ranges::any_of(nodes_in(element), [&](const void* child) {
           const auto& node = *static_cast<const GumboNode*>(child);
           return node.type == GUMBO_NODE_TEXT ||
                  (node.type == GUMBO_NODE_ELEMENT && has_words(node.v.element, levels - 1));
         });
}

bool has_blockquote(const GumboElement& element, int levels) {
  return levels > 0 && std::ranges::any_of(nodes_in(element), [&](const void* child) {
           const auto& node = *static_cast<const GumboNode*>(child);
           return node.type == GUMBO_NODE_ELEMENT &&
                  (node.v.element.tag == GUMBO_TAG_BLOCKQUOTE || has_blockquote(node.v.element, levels - 1));
         });
}

/// Gmail's "On Monday, Ann wrote:" or "Forwarded message".
bool has_gmail_attribution(const GumboElement& element) {
  return std::ranges::any_of(nodes_in(element), [&](const void* child) {
    const auto& node = *static_cast<const GumboNode*>(child);
    return node.type == GUMBO_NODE_ELEMENT &&
           has_any(attribute_of(node.v.element, "class"), {"gmail_attr"}) && has_words(node.v.element, 3);
  });
}

std::string_view first_words(const GumboElement& element, int levels) {
  constexpr std::size_t enough = 24;
  for (const void* child : nodes_in(element)) {
    const auto& node = *static_cast<const GumboNode*>(child);
    std::string_view words;
    if (node.type == GUMBO_NODE_TEXT) words = trimmed(node.v.text.text);
    if (node.type == GUMBO_NODE_ELEMENT && levels > 0) words = first_words(node.v.element, levels - 1);
    if (!words.empty()) return words.substr(0, std::min(words.find('\n'), enough));
  }
  return {};
}

bool is_quotation(const GumboElement& element, const std::string& style) {
  const std::string names = attribute_of(element, "class") + ' ' + attribute_of(element, "id") + ' ' +
                            attribute_of(element, "name");
  // GMX and Web.de give theirs a name.
  if (attribute_of(element, "type") == "cite" || attribute_of(element, "name") == "quoted-content")
    return true;
  if (element.tag == GUMBO_TAG_BLOCKQUOTE) {
    // The "indent" button of Gmail and Apple Mail makes a blockquote with no bar.
    const bool indents = has_any(style, {"40px"}) && has_any(style, {"border:none", "border:medium"}) &&
                         !has_any(style, {"border-left"});
    return !indents || has_any(names, {"quote"}) != has_any(names, {"indent"});
  }
  if (has_any(names, {"yahoo_quoted", "moz-forward-container", "olk_src_body_section", "aolmsgpart",
                      "aolreplacedbody"}))
    return true;
  // These hold the attribution, and any answers between the pieces of a blockquote. Gmail's stays round a
  // text that its writer has made their own by deleting the attribution.
  const bool wraps = has_any(names, {"protonmail_quote", "zmail_extra", "messagereplysection"}) ||
                     (has_any(names, {"gmail_quote"}) && has_gmail_attribution(element));
  return wraps && !has_blockquote(element, 3);
}

class PageReader {
 public:
  explicit PageReader(std::string_view plain) : plain_(plain.substr(0, most_plain_bytes)) {}

  PageText read(const GumboNode& root) {
    visit(root, 0);
    return {.text = std::move(text_), .is_whole = is_whole_, .hides_words = hides_words_};
  }

 private:
  void visit(const GumboNode& node, int depth) {
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) write(node.v.text.text);
    if (node.type != GUMBO_NODE_ELEMENT) return;
    const GumboElement& element = node.v.element;
    const std::string style = attribute_of(element, "style");
    if (is_not_for_reading(element, style)) return;
    if (is_struck_or_hidden(element, style)) {
      hides_words_ = hides_words_ || has_words(element, deepest_element);
      return;
    }
    if (depth > deepest_element) {
      is_whole_ = false;
      return;
    }
    const int quotes = is_quotation(element, style) && !is_indent(element, style) ? 1 : 0;
    const int keeps_lines = element.tag == GUMBO_TAG_PRE || has_any(style, {"white-space:pre"}) ? 1 : 0;
    const int breaks = std::max(breaks_around(element, style), quotes);
    open(element, breaks);
    quoted_ += quotes;
    preformatted_ += keeps_lines;
    for (const void* child : nodes_in(element)) visit(*static_cast<const GumboNode*>(child), depth + 1);
    quoted_ -= quotes;
    preformatted_ -= keeps_lines;
    breaks_ = std::max(breaks_, breaks);
  }

  /// Some editors indent with a bare blockquote. Then no attribution has come before it, and the text part
  /// has its words with no ">", indented or after a colon.
  bool is_indent(const GumboElement& element, const std::string& style) {
    constexpr std::size_t longest_lead = 400;
    if (element.tag != GUMBO_TAG_BLOCKQUOTE || quoted_ > 0 || plain_.empty()) return false;
    const std::string_view tail =
        std::string_view(text_).substr(text_.size() - std::min(text_.size(), longest_lead));
    const std::array lines{Line(tail.substr(tail.rfind('\n') + 1)), Line("> quoted")};
    has_attribution_ = has_attribution_ || opening_at(lines).has_value();
    const bool is_bare =
        element.attributes.length == (style.empty() ? 0U : 1U) && !has_any(style, {"border-left"});
    const std::string_view words = first_words(element, 4);
    const std::size_t at = words.empty() ? std::string_view::npos : plain_.find(words);
    if (has_attribution_ || !is_bare || at == std::string_view::npos) return false;
    const std::string_view before = plain_.substr(0, at);
    const std::string_view margin = before.substr(before.rfind('\n') + 1);
    return margin.find_first_not_of(" \t*-") == std::string_view::npos &&
           (!margin.empty() || tail.ends_with(':'));
  }

  static int breaks_around(const GumboElement& element, const std::string& style) {
    // Outlook makes a paragraph of every line, and an empty one of a blank line.
    if (element.tag == GUMBO_TAG_P)
      return has_any(attribute_of(element, "class"), {"mso"}) || has_any(style, {"margin"}) ? 1 : 2;
    return is_tag_among(element.tag,
                        {GUMBO_TAG_DIV,    GUMBO_TAG_LI,      GUMBO_TAG_UL,         GUMBO_TAG_OL,
                         GUMBO_TAG_TR,     GUMBO_TAG_TABLE,   GUMBO_TAG_BLOCKQUOTE, GUMBO_TAG_PRE,
                         GUMBO_TAG_HR,     GUMBO_TAG_H1,      GUMBO_TAG_H2,         GUMBO_TAG_H3,
                         GUMBO_TAG_H4,     GUMBO_TAG_H5,      GUMBO_TAG_H6,         GUMBO_TAG_DT,
                         GUMBO_TAG_DD,     GUMBO_TAG_SECTION, GUMBO_TAG_ARTICLE,    GUMBO_TAG_HEADER,
                         GUMBO_TAG_FOOTER, GUMBO_TAG_CENTER,  GUMBO_TAG_ADDRESS})
               ? 1
               : 0;
  }

  void open(const GumboElement& element, int breaks) {
    breaks_ = std::max(breaks_, breaks);
    if (element.tag == GUMBO_TAG_BR) ++breaks_;
    if (is_tag_among(element.tag, {GUMBO_TAG_TD, GUMBO_TAG_TH, GUMBO_TAG_IMG})) space_ = true;
    if (element.tag == GUMBO_TAG_LI) bullet_ = true;
    // Outlook's head of a quotation, in whatever language.
    if (has_any(attribute_of(element, "id"), {"divrplyfwdmsg"})) {
      write("-----Original Message-----");
      breaks_ = 1;
    }
  }

  void write(std::string_view words) {
    for (const char letter : words) {
      if (letter == '\n' && preformatted_ > 0) {
        ++breaks_;
      } else if (g_ascii_isspace(letter)) {
        space_ = true;
      } else {
        put(letter);
      }
    }
  }

  void put(char letter) {
    if (breaks_ > 0 || text_.empty()) {
      text_.append(text_.empty() ? 0 : static_cast<std::size_t>(std::min(breaks_, 2)), '\n');
      if (quoted_ > 0) text_ += "> ";
      if (bullet_) text_ += "* ";
    } else if (space_) {
      text_ += ' ';
    }
    text_ += letter;
    breaks_ = 0;
    space_ = false;
    bullet_ = false;
  }

  std::string_view plain_;
  bool has_attribution_ = false;
  bool is_whole_ = true;
  bool hides_words_ = false;
  std::string text_;
  int breaks_ = 0;  ///< owed before the next letter, as are the two below
  bool space_ = false;
  bool bullet_ = false;
  int quoted_ = 0;
  int preformatted_ = 0;
};

/// Whether the tag at the start of `html` ends soon enough. A quoted value may hold a ">".
bool is_short_tag(std::string_view html) {
  const std::string_view tag = html.substr(0, longest_tag);
  std::size_t at = tag.find_first_of("=>");
  while (at != std::string_view::npos && tag[at] == '=') {
    at = tag.find_first_not_of(" \t\n", at + 1);
    if (at != std::string_view::npos && (tag[at] == '"' || tag[at] == '\'')) at = tag.find(tag[at], at + 1);
    at = tag.find_first_of("=>", at);
  }
  return at != std::string_view::npos || html.size() <= longest_tag;
}

/// Cuts the page where it would take too long. It also renames the elements that mail has no use for and that
/// have parsing rules of their own, on some of which Gumbo aborts.
bool tame(std::string& html) {
  std::size_t tags = 0;
  for (std::size_t at = html.find('<'); at != std::string::npos; at = html.find('<', at + 1)) {
    const std::size_t name = at + (html[at + 1] == '/' ? 2 : 1);
    if (name >= html.size() || !g_ascii_isalpha(html[name])) continue;
    if (++tags > most_tags || !is_short_tag(std::string_view(html).substr(at))) {
      html.resize(at);
      return false;
    }
    const std::string start = lower_case(html.substr(name, 8));
    for (const std::string_view odd : {"svg", "math", "select", "template", "isindex", "frameset"}) {
      if (start.starts_with(odd)) html[name] = 'x';
    }
  }
  return true;
}

/// Gumbo, with a fixed amount of memory. It opens each unclosed formatting element again in every later
/// block, so what a page takes cannot be told from its size.
class BoundedParser {
 public:
  /// Null if the memory ran out. The tree lasts until the next call.
  const GumboNode* parse(std::string_view html) {
    next_ = memory_.get();
    room_ = sizeof(Memory);
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    options.userdata = this;
    options.allocator = [](void* parser, std::size_t size) {
      return static_cast<BoundedParser*>(parser)->allocate(size);
    };
    options.deallocator = [](void*, void*) {};
    // Gumbo never checks an allocation, and is C, so only a jump can stop it. All that it holds is in
    // memory_.
    if (setjmp(exhausted_) != 0) return nullptr;  // NOLINT(cert-err52-cpp)
    return gumbo_parse_with_options(&options, html.data(), html.size())->root;
  }
  /// By all calls together.
  [[nodiscard]] std::size_t bytes_used() const { return used_; }

 private:
  using Memory = std::array<std::byte, std::size_t{24} * 1024 * 1024>;

  void* allocate(std::size_t size) {
    void* block = std::align(alignof(std::max_align_t), size, next_, room_);
    if (block == nullptr) std::longjmp(exhausted_, 1);  // NOLINT(cert-err52-cpp)
    next_ = static_cast<std::byte*>(block) + size;
    room_ -= size;
    used_ += size;
    return block;
  }

  std::unique_ptr<Memory> memory_ = std::make_unique_for_overwrite<Memory>();
  void* next_ = nullptr;
  std::size_t room_ = 0;
  std::size_t used_ = 0;
  std::jmp_buf exhausted_{};
};

}  // namespace

void drop_embedded_pictures(std::string& html) {
  std::size_t kept = 0;
  for (std::size_t from = 0; from < html.size();) {
    const std::size_t at = std::min(html.find(";base64,", from), html.size());
    std::char_traits<char>::move(html.data() + kept, html.data() + from, at - from);
    kept += at - from;
    from = html.find_first_of("\"')<>", at);
  }
  html.resize(kept);
}

PageText text_of_html(std::string html, std::string_view plain) {
  bool is_uncut = tame(html);
  BoundedParser parser;
  const GumboNode* root = nullptr;
  while ((root = parser.parse(html)) == nullptr) {
    html.resize(html.size() / 2);
    is_uncut = false;
  }
  PageText read = PageReader(plain).read(*root);
  read.is_whole = read.is_whole && is_uncut;
  constexpr std::size_t usual_growth = 48;
  read.surcharge = std::max(parser.bytes_used() / usual_growth, html.size()) - html.size();
  return read;
}

}  // namespace cursus::mail
