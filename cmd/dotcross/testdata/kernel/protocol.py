"""Checks the installed kernel that KERNEL_UNDER_TEST names, with Jupyter's own client and test suite."""
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest

import jupyter_kernel_test
import zmq
from jupyter_client.manager import start_new_kernel
from jupyter_client.session import Session

WAIT = 120
KERNEL = os.environ["KERNEL_UNDER_TEST"]
LIVE = KERNEL == "dotcross-live"


class Conformance(jupyter_kernel_test.KernelTests):
    """Every test of jupyter_kernel_test but the pager's."""

    kernel_name = KERNEL
    language_name = "go"
    file_extension = ".go"
    code_hello_world = 'fmt.Println("hello, world")'
    code_stderr = 'fmt.Fprintln(os.Stderr, "oops")'
    completion_samples = [{"text": "fmt.Sprint", "matches": {"Sprint", "Sprintf", "Sprintln"}}]
    complete_code_samples = ["1", "x := 1", "func f() {\n}", "%ls"]
    incomplete_code_samples = ["for {", "x := `a", "1 +", "%%"]
    invalid_code_samples = ["x := )", "1 2"]
    code_generate_error = 'panic("oops")'
    code_execute_result = [{"code": "6*7", "result": "42"}, {"code": 'strings.ToUpper("a")', "result": "A"}]
    code_display_data = [{"code": 'display.Show(display.HTML("<b>x</b>"))', "mime": "text/html"}]
    code_history_pattern = "6?7*"
    supported_history_operations = ("tail", "range", "search")
    code_inspect_sample = "strings.Repeat"
    code_clear_output = "display.Clear()"

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        # The suite's time limits are too short for a first build of these packages.
        cls.kc.execute_interactive('fmt.Sprint(os.Args, strings.Repeat)', timeout=10 * WAIT, store_history=False,
                                   output_hook=lambda _: None)


class Behaviour(unittest.TestCase):
    def setUp(self):
        self.temp = tempfile.TemporaryDirectory()
        self.addCleanup(self.temp.cleanup)
        env = dict(os.environ, TMPDIR=self.temp.name, TMP=self.temp.name)
        self.km, self.kc = start_new_kernel(kernel_name=KERNEL, env=env, startup_timeout=WAIT)
        self.addCleanup(self.km.shutdown_kernel, now=True)
        self.addCleanup(self.kc.stop_channels)

    def reply(self, msg_id):
        while True:
            reply = self.kc.get_shell_msg(timeout=WAIT)
            if reply["parent_header"]["msg_id"] == msg_id:
                return reply["content"]

    def broadcasts(self, msg_id):
        while True:
            msg = self.kc.get_iopub_msg(timeout=WAIT)
            if msg["parent_header"].get("msg_id") == msg_id:
                if msg["content"].get("execution_state") == "idle":
                    return
                yield msg

    def printed(self, msg_id):
        return (m["content"]["text"] for m in self.broadcasts(msg_id) if m["msg_type"] == "stream")

    def eventually(self, condition):
        deadline = time.monotonic() + WAIT
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)

    def test_completion_counts_code_points(self):
        before = 'fmt.Println("𠮷田さん", "ที่นี่", strings.ToUp'
        content = self.reply(self.kc.complete(before + ")", len(before)))
        self.assertEqual(content["matches"], ["ToUpper", "ToUpperSpecial"])
        self.assertEqual((content["cursor_start"], content["cursor_end"]), (len(before) - 4, len(before)))

    def test_scan_opens_an_input_box(self):
        msg_id = self.kc.execute("var a, b int\nfmt.Scan(&a, &b)\nfmt.Print(a * b)", allow_stdin=True)
        for line in "67":
            self.assertEqual(self.kc.get_stdin_msg(timeout=WAIT)["msg_type"], "input_request")
            self.kc.input(line)
        self.assertEqual("".join(self.printed(msg_id)), "42")

    def test_cells_behind_an_error_do_not_run(self):
        for stop, want in (True, "aborted"), (False, "ok"):
            ids = [self.kc.execute(code, stop_on_error=stop) for code in ('time.Sleep(time.Second)\npanic("x")', "1", "2")]
            self.assertEqual([self.reply(i)["status"] for i in ids], ["error", want, want])
        self.assertEqual(self.reply(self.kc.execute("3"))["status"], "ok")

    def test_only_the_live_kernel_keeps_a_change(self):
        for code in "var hp = 100", "hp -= 30":
            self.assertEqual(self.reply(self.kc.execute(code))["status"], "ok")
        self.assertEqual("".join(self.printed(self.kc.execute("fmt.Print(hp)"))), "70" if LIVE else "100")

    def test_interrupt_keeps_declarations(self):
        self.reply(self.kc.execute("var hp = 7"))
        ways = [self.km.interrupt_kernel]
        if sys.platform != "win32":
            ways.append(lambda: self.km.signal_kernel(signal.SIGINT))
        for interrupt in ways:
            msg_id = self.kc.execute('fmt.Println("looping")\nfor {}')
            next(self.printed(msg_id))
            interrupt()
            self.assertEqual(self.reply(msg_id)["ename"], "Interrupted")
        self.assertEqual("".join(self.printed(self.kc.execute("fmt.Print(hp)"))), "7")

    def test_interrupt_on_the_shell_channel_overtakes_waiting_cells(self):
        running = self.kc.execute('fmt.Println("looping")\nfor {}')
        next(self.printed(running))
        waiting = [self.kc.execute("1") for _ in range(30)]
        interrupt = self.kc.session.msg("interrupt_request", {})
        self.kc.shell_channel.send(interrupt)
        replies = [self.kc.get_shell_msg(timeout=WAIT) for _ in range(32)]
        status = {r["parent_header"]["msg_id"]: r["content"].get("ename", r["content"]["status"]) for r in replies}
        self.assertEqual(status, {interrupt["header"]["msg_id"]: "ok", running: "Interrupted", **dict.fromkeys(waiting, "aborted")})
        self.assertEqual("".join(self.printed(self.kc.execute("fmt.Print(7)"))), "7")

    def test_restart_forgets_declarations(self):
        self.reply(self.kc.execute("var hp = 7"))
        self.km.restart_kernel()
        self.kc.wait_for_ready(timeout=WAIT)
        content = self.reply(self.kc.execute("hp"))
        self.assertEqual((content["evalue"], content["execution_count"]), ("line 1: undefined: hp", 1))

    def test_display_is_updated_in_place(self):
        shown = [m for m in self.broadcasts(self.kc.execute("s := new(display.Slot)\ns.Show(1)\ns.Show(2)")) if "data" in m["content"]]
        self.assertEqual([m["msg_type"] for m in shown], ["display_data", "update_display_data"])
        self.assertEqual(shown[0]["content"]["transient"]["display_id"], shown[1]["content"]["transient"]["display_id"])

    def test_silent_cell_with_user_expressions(self):
        msg_id = self.kc.execute('var hp = 7\nfmt.Print("x")', silent=True, user_expressions={"twice": "2 * hp"})
        self.assertEqual([m["msg_type"] for m in self.broadcasts(msg_id)], ["status"])
        content = self.reply(msg_id)
        self.assertEqual((content["execution_count"], content["user_expressions"]["twice"]["data"]), (0, {"text/plain": "14"}))

    def test_bad_signature_is_dropped(self):
        socket = self.kc.shell_channel.socket
        Session(key=b"not the key").send(zmq.Socket.shadow(socket.underlying), "execute_request", {"code": "var wrong = 1"})
        self.assertEqual("".join(self.printed(self.kc.execute("%ls"))), "Nothing is remembered.\n")

    def test_heartbeat(self):
        with zmq.Context() as context, context.socket(zmq.REQ) as socket:
            socket.connect("tcp://%s:%d" % (self.km.ip, self.km.hb_port))
            socket.send(b"ping")
            self.assertTrue(socket.poll(WAIT * 1000))
            self.assertEqual(socket.recv(), b"ping")

    def start_family(self):
        """Runs a cell that starts a child and never ends, and returns their process ids."""
        code = ('child, _ := os.StartProcess("%s", []string{"sleep", "600"}, &os.ProcAttr{})\n'
                'fmt.Println(os.Getpid(), child.Pid)\nfor {}') % shutil.which("sleep")
        pids = next(self.printed(self.kc.execute(code))).split()
        self.assertEqual([running(pid) for pid in pids], [True, True])
        self.assertTrue(os.listdir(self.temp.name))
        return pids

    def assert_nothing_left(self, pids):
        self.eventually(lambda: not any(map(running, pids)) and not os.listdir(self.temp.name))

    @unittest.skipUnless(sys.platform == "linux", "reads /proc")
    def test_kill_leaves_nothing(self):
        pids = self.start_family()
        self.km.signal_kernel(signal.SIGKILL)
        self.assert_nothing_left(pids)

    @unittest.skipUnless(sys.platform == "linux", "reads /proc")
    def test_shutdown_leaves_nothing(self):
        pids = self.start_family()
        self.assertEqual(self.kc.shutdown(reply=True, timeout=WAIT)["content"]["status"], "ok")
        self.assert_nothing_left(pids)
        self.eventually(lambda: not self.km.is_alive())

    @unittest.skipUnless(sys.platform == "linux", "reads /proc")
    def test_kernel_ends_with_jupyter(self):
        jupyter = ("from jupyter_client.manager import start_new_kernel\n"
                   "km, kc = start_new_kernel(kernel_name=%r)\n"
                   "print(km.provisioner.pid, flush=True)\n"
                   "input()") % KERNEL
        with subprocess.Popen([sys.executable, "-c", jupyter], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
            pid = int(parent.stdout.readline())
            self.assertTrue(running(pid))
            parent.kill()
        self.eventually(lambda: not running(pid))


def running(pid):
    try:
        with open("/proc/%s/stat" % pid) as stat:
            return stat.read().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


if __name__ == "__main__":
    result = unittest.main(exit=False, verbosity=2).result
    skipped = [test.id() for test, why in result.skipped if why != "reads /proc"]
    if not result.wasSuccessful() or skipped != ["__main__.Conformance.test_pager"]:
        sys.exit("failed; skipped: %s" % skipped)
