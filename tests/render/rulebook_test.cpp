#include <cstdlib>
#include <fstream>
#include <regex>
#include <sstream>

#include "cursus/host/lookups.hpp"
#include "cursus/render/markdown.hpp"
#include "cursus/text/templates.hpp"
#include "render/map_club.hpp"

namespace cursus::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

std::string checked_in(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(CURSUS_SOURCE_DIR "/" + path).rdbuf();
  return text.str();
}

class Rulebooks : public MapClub {
 protected:
  std::string markdown(cursus::Setup setup = {}, Files pack = map_campaign::rule_set().built_in_pack()) {
    host::NewCampaign asked{.name = "Club", .pack = std::move(pack), .setup = std::move(setup)};
    founded = Club::found(map_campaign::rule_set(), std::move(asked));
    const auto book = host::Lookups(host).rulebook(seat("spectator"));
    return book.value().text;
  }
};

TEST_F(Rulebooks, TheManualIsTheTemplateFilledFromTheStandardPack) {
  const std::string filled = markdown();
  // A false section on lines of its own leaves a blank line, which would end a table.
  EXPECT_THAT(render::article_of(filled).html, Not(HasSubstr("<p>|")));
  // NOLINTNEXTLINE(concurrency-mt-unsafe): the test has one thread
  if (std::getenv("CURSUS_REWRITE") != nullptr)
    std::ofstream(CURSUS_SOURCE_DIR "/docs/player/rulebook.md") << filled;
  EXPECT_EQ(checked_in("docs/player/rulebook.md"), filled)
      << "Run this test with CURSUS_REWRITE=1 to write it afresh.";
}

TEST_F(Rulebooks, EveryRuleThatAnEventCanNameIsAnAnchor) {
  const std::string header = checked_in("src/games/map_campaign/rules/rule.hpp");
  const std::regex constant("= \"([^\"]+)\";");
  for (const char* battles : {"tabletop", "dice"}) {
    const std::string html = render::article_of(markdown({.options = {{"battles", battles}}})).html;
    int anchors = 0;
    for (std::sregex_iterator at(header.begin(), header.end(), constant), end; at != end; ++at, ++anchors)
      EXPECT_EQ(count_of("id=\"" + (*at)[1].str() + '"', html), 1) << (*at)[1];
    EXPECT_EQ(anchors, count_of("inline constexpr", header));
    EXPECT_GT(anchors, 20);
  }
}

TEST_F(Rulebooks, TheTextFollowsTheOptions) {
  const std::string club = markdown({.preset = "club"});
  for (const char* words : {"holds 15 territories", "roll at or under its CV", "Each hit is a point",
                            "closes year 6 from 250 BC", "2 at most in all", "This campaign |"}) {
    EXPECT_THAT(club, HasSubstr(words));
    EXPECT_THAT(markdown(), Not(HasSubstr(words)));
  }
  EXPECT_THAT(club, Not(HasSubstr("hits divided")));
  const std::string other =
      markdown({.options = {{"battles", "dice"}, {"ends", "2999-12-31"}, {"coordinator", "rome"}},
                .without = {"gaul"}});
  for (const char* words :
       {"Seven factions", "Every battle is rolled", "after 2999-12-31", "coordinator plays Rome"})
    EXPECT_THAT(other, HasSubstr(words));
  EXPECT_THAT(other, Not(HasSubstr("| Gaul |")));
}

TEST_F(Rulebooks, TheTextFollowsThePack) {
  const auto with = [&](const std::string& name, const char* pointer, const Json& value) {
    return markdown({}, pack_with(name, [&](Json& json) { json[Json::json_pointer(pointer)] = value; }));
  };
  EXPECT_THAT(with("tables.json", "/figures/hours_to_dispute", 36), HasSubstr("after 36 hours"));
  EXPECT_THAT(with("tables.json", "/attrition/2/from_cu", 8), HasSubstr("| 4-7 CU | 8+ CU |"));
  EXPECT_THAT(with("costs.json", "/factions/gaul/games", 1), HasSubstr("3, or 2 for Rome and 1 for Gaul"));
  EXPECT_THAT(with("cards.json", "/storm/copies", 7), HasSubstr("| Storm | 7 |"));
  EXPECT_THAT(with("lists.json", "/lists/late-republican/units/2/points", 55),
              HasSubstr("| Raw Legion | 55 |"));
}

TEST_F(Rulebooks, APackWithNoneHasTheEngines) {
  Files pack = map_campaign::rule_set().built_in_pack();
  pack.erase("rulebook.md");
  EXPECT_EQ(markdown({}, pack), markdown());
}

TEST(RulebookTemplate, BadSyntaxIsNamedAndItCannotIncludeItself) {
  EXPECT_THAT([] { return text::fill_rulebook("{{#cards}}", {}); },
              ::testing::ThrowsMessage<Refusal>(HasSubstr("a mistake in rulebook.md: Unclosed section")));
  EXPECT_EQ(text::fill_rulebook("a{{> rulebook.md}}b", Json::object()), "ab");
}

TEST(Markdown, NothingInItRunsOrLoads) {
  const std::string html =
      render::article_of(
          "<script>a()</script>\n\n# \"><b onclick=a()>T\n\n[x](javascript:a()) ![seal](seal.png) `<i>`\n")
          .html;
  for (const char* banned : {"<script", "<b ", "javascript:", "<img", "<i>"})
    EXPECT_THAT(html, Not(HasSubstr(banned)));
  EXPECT_THAT(html, HasSubstr("seal <code>&lt;i&gt;</code>"));
}

TEST(Markdown, HeadingsLinksAndTablesSuitAPage) {
  const render::Article article = render::article_of(
      "## Table-top, *too*\n## Dice\n## Dice\n[the dice](dice.md#keys), [here](#dice)\n\n| a |\n|---|\n| 1 "
      "|\n");
  ASSERT_EQ(article.headings.size(), 3U);
  EXPECT_EQ(article.headings[0].anchor, "table-top-too");
  EXPECT_EQ(article.headings[2].anchor, "dice-1");
  EXPECT_THAT(article.html, HasSubstr("<p>the dice, <a href=\"#dice\">here</a></p>"));
  EXPECT_THAT(article.html, HasSubstr("tabindex=\"0\">\n<table>"));
}

}  // namespace
}  // namespace cursus::testing
