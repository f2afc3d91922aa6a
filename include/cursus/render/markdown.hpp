#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cursus/core/json.hpp"

namespace cursus::render {

struct Article {
  struct Heading {
    int level = 0;
    std::string anchor;
    std::string words;
  };

  std::string html;
  std::vector<Heading> headings;
};

/// Markdown with tables, as HTML that is safe in a page: raw HTML, pictures and links that would run a script
/// are left out. A link to another Markdown file becomes its words. Headings get the anchors that GitHub
/// gives, unless they end in {#anchor}.
Article article_of(std::string_view markdown);

}  // namespace cursus::render
