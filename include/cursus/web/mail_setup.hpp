#pragma once

#include <string>
#include <vector>

namespace cursus::web {

/// A mailbox as the admin's form gives it. The servers count only if there is no provider.
struct MailboxForm {
  std::string provider;
  std::string address;
  std::string user;
  std::string smtp_host;
  std::string smtp_port;
  std::string imap_host;
  std::string imap_port;
};

/// What the admin's mail page asks of the program, which alone knows both pages and mail. Safe between
/// threads.
class MailSetup {
 public:
  struct Finding {
    bool ok = false;
    std::string text;
  };
  struct State {
    bool fixed = false;   ///< by a settings file, so the page can only check it
    std::string address;  ///< of the mailbox in use, or empty
    MailboxForm form;     ///< as it was last sent
    bool checking = false;
    bool turned_down = false;  ///< the form's servers did not let us in, so nothing was changed
    std::vector<Finding> findings;
  };

  virtual ~MailSetup() = default;

  virtual State state() = 0;
  /// Returns at once, or throws a Refusal. The mailbox is put to use once both servers take the password,
  /// and is then checked.
  virtual void use(const MailboxForm& form, const std::string& password) = 0;
  /// Returns at once.
  virtual void check() = 0;
  virtual void turn_off() = 0;
};

}  // namespace cursus::web
