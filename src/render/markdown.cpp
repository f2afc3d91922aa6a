#include "cursus/render/markdown.hpp"

#include <cstdlib>
#include <map>
#include <memory>
#include <mutex>

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <fmt/core.h>

namespace cursus::render {
namespace {

using MarkdownTree = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

std::vector<cmark_node*> nodes_under(cmark_node* root) {
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(root), cmark_iter_free);
  std::vector<cmark_node*> nodes;
  for (auto step = cmark_iter_next(walk.get()); step != CMARK_EVENT_DONE;
       step = cmark_iter_next(walk.get())) {
    if (step == CMARK_EVENT_ENTER) nodes.push_back(cmark_iter_get_node(walk.get()));
  }
  return nodes;
}

std::string words_under(cmark_node* root) {
  std::string words;
  for (cmark_node* node : nodes_under(root)) {
    if (const char* literal = cmark_node_get_literal(node)) words += literal;
  }
  return words;
}

/// Only letters, digits and hyphens, so it needs no escaping.
std::string anchor_for(std::string_view words) {
  std::string anchor;
  for (const char letter : words) {
    const auto byte = static_cast<unsigned char>(letter);
    if (letter == ' ' || letter == '-') anchor += '-';
    if (byte < 0x80 && std::isalnum(byte) != 0) anchor += static_cast<char>(std::tolower(byte));
  }
  return anchor;
}

void move_children(cmark_node* from, cmark_node* into) {
  while (cmark_node* child = cmark_node_first_child(from)) cmark_node_append_child(into, child);
}

/// Puts a node with tags of our own in another's place. The caller frees the old one, or keeps it inside.
cmark_node* stand_in_for(cmark_node* old, cmark_node_type type, const std::string& open,
                         const std::string& close) {
  cmark_node* fresh = cmark_node_new(type);
  cmark_node_set_on_enter(fresh, open.c_str());
  cmark_node_set_on_exit(fresh, close.c_str());
  cmark_node_replace(old, fresh);
  return fresh;
}

void retag(cmark_node* old, cmark_node_type type, const std::string& open, const std::string& close) {
  move_children(old, stand_in_for(old, type, open, close));
  cmark_node_free(old);
}

bool leads_to_markdown(cmark_node* link) {
  const std::string_view url = cmark_node_get_url(link);
  return url.find(':') == std::string_view::npos && url.substr(0, url.find('#')).ends_with(".md");
}

/// Takes " {#anchor}" off the end of a heading. Empty if it has none.
std::string take_anchor(cmark_node* heading) {
  cmark_node* last = cmark_node_last_child(heading);
  const char* literal = last != nullptr ? cmark_node_get_literal(last) : nullptr;
  const std::string words = literal != nullptr ? literal : "";
  const std::size_t at = words.rfind(" {#");
  if (at == std::string::npos || !words.ends_with('}')) return "";
  cmark_node_set_literal(last, words.substr(0, at).c_str());
  return anchor_for(words.substr(at + 1));
}

std::vector<Article::Heading> fit_for_a_page(cmark_node* root) {
  std::vector<Article::Heading> headings;
  std::map<std::string, int> uses;
  for (cmark_node* node : nodes_under(root)) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_HEADING) {
      const std::string anchor = take_anchor(node);
      Article::Heading heading{.level = cmark_node_get_heading_level(node), .words = words_under(node)};
      heading.anchor = anchor.empty() ? anchor_for(heading.words) : anchor;
      if (const int before = uses[heading.anchor]++; before > 0) heading.anchor += fmt::format("-{}", before);
      retag(node, CMARK_NODE_CUSTOM_BLOCK, fmt::format(R"(<h{} id="{}">)", heading.level, heading.anchor),
            fmt::format("</h{}>", heading.level));
      headings.push_back(std::move(heading));
    } else if (type == CMARK_NODE_IMAGE || (type == CMARK_NODE_LINK && leads_to_markdown(node))) {
      retag(node, CMARK_NODE_CUSTOM_INLINE, "", "");
    } else if (std::string_view(cmark_node_get_type_string(node)) == "table") {
      cmark_node_append_child(
          stand_in_for(node, CMARK_NODE_CUSTOM_BLOCK, R"(<div class="scroll" tabindex="0">)", "</div>"),
          node);
    }
  }
  return headings;
}

}  // namespace

Article article_of(std::string_view markdown) {
  // The library keeps its extensions and some of a parser's tables in globals.
  static std::mutex one_at_a_time;
  const std::lock_guard guard(one_at_a_time);
  cmark_gfm_core_extensions_ensure_registered();
  const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
      cmark_parser_new(CMARK_OPT_VALIDATE_UTF8), cmark_parser_free);
  cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
  cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
  const MarkdownTree tree(cmark_parser_finish(parser.get()), cmark_node_free);
  Article article{.headings = fit_for_a_page(tree.get())};
  const std::unique_ptr<char, decltype(&std::free)> html(
      cmark_render_html(tree.get(), CMARK_OPT_DEFAULT, cmark_parser_get_syntax_extensions(parser.get())),
      std::free);
  article.html = html.get();
  return article;
}

}  // namespace cursus::render
