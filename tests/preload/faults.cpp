// A library for LD_PRELOAD that makes the system misbehave, as $HANGMAN_TEST_FAULT says:
//   one-host   flock does nothing, as on a folder that two NFS hosts share
//   no-locks   every lock fails with ENOLCK
//   mandatory  I/O fails with EACCES if another descriptor has any lock on the file, as on SMB
//   no-chmod   fchmod fails with EPERM, as on a Windows drive
//   stop       the process stops before its first fsync, until it gets SIGCONT
//   a number   the process is killed before its call of that number that changes a file
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/types.h>

#include <cerrno>
#include <csignal>
#include <cstdarg>
#include <cstdlib>
#include <string_view>
#include <utility>

namespace {

std::string_view fault() {
    const char* value = std::getenv("HANGMAN_TEST_FAULT");
    return value != nullptr ? value : "";
}

int fail_with(int error) {
    errno = error;
    return -1;
}

template <typename Result = int, typename... Arguments>
Result call_real(const char* name, Arguments... arguments) {
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

bool is_locked_out(int file) {
    struct flock whole {};
    whole.l_type = F_WRLCK;
    return fault() == "mandatory" && call_real("fcntl", file, F_OFD_GETLK, &whole) == 0 &&
           whole.l_type != F_UNLCK;
}

long calls_made = 0;

template <typename Result = int, typename... Arguments>
Result call_or_die(const char* name, Arguments... arguments) {
    if (++calls_made == std::strtol(fault().data(), nullptr, 10)) {
        std::raise(SIGKILL);
    }
    return call_real<Result>(name, arguments...);
}

} // namespace

// Each has the system's name only for the linker, so that it need not match the system's headers.
#define INTERPOSE(result, name, parameters)                                                        \
    result fake_##name parameters __asm__(#name);                                                  \
    result fake_##name parameters

INTERPOSE(int, flock, (int file, int operation)) {
    return fault() == "one-host"   ? 0
           : fault() == "no-locks" ? fail_with(ENOLCK)
                                   : call_real("flock", file, operation);
}

INTERPOSE(int, fcntl, (int file, int command, ...)) {
    std::va_list rest;
    va_start(rest, command);
    void* argument = va_arg(rest, void*);
    va_end(rest);
    return command == F_OFD_SETLKW && fault() == "no-locks"
               ? fail_with(ENOLCK)
               : call_real("fcntl", file, command, argument);
}

INTERPOSE(int, fchmod, (int file, mode_t mode)) {
    return fault() == "no-chmod" ? fail_with(EPERM) : call_or_die("fchmod", file, mode);
}

INTERPOSE(ssize_t, write, (int file, const void* bytes, std::size_t size)) {
    return is_locked_out(file) ? fail_with(EACCES)
                               : call_or_die<ssize_t>("write", file, bytes, size);
}

INTERPOSE(ssize_t, read, (int file, void* bytes, std::size_t size)) {
    return is_locked_out(file) ? fail_with(EACCES) : call_real<ssize_t>("read", file, bytes, size);
}

INTERPOSE(int, open, (const char* path, int flags, ...)) {
    std::va_list rest;
    va_start(rest, flags);
    const unsigned mode = (flags & O_CREAT) != 0 ? va_arg(rest, unsigned) : 0;
    va_end(rest);
    return (flags & O_CREAT) != 0 ? call_or_die("open", path, flags, mode)
                                  : call_real("open", path, flags, mode);
}

INTERPOSE(int, mkdir, (const char* path, mode_t mode)) {
    return call_or_die("mkdir", path, mode);
}

INTERPOSE(int, fsync, (int file)) {
    if (static bool has_stopped = false; fault() == "stop" && !std::exchange(has_stopped, true)) {
        std::raise(SIGSTOP);
    }
    return call_or_die("fsync", file);
}

INTERPOSE(int, rename, (const char* from, const char* to)) {
    return call_or_die("rename", from, to);
}

INTERPOSE(int, renameat2,
          (int from_folder, const char* from, int to_folder, const char* to, unsigned flags)) {
    return call_or_die("renameat2", from_folder, from, to_folder, to, flags);
}

INTERPOSE(int, remove, (const char* path)) {
    return call_or_die("remove", path);
}

INTERPOSE(int, unlink, (const char* path)) {
    return call_or_die("unlink", path);
}
