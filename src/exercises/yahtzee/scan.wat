;; The Yahtzee hunt's inner loops. `npm run generate` assembles this into src/generated/scan.wasm.
;; Each function rolls until the dice match or it must stop, and returns the face that matched, or 0.
;;
;; Memory:  0  f64  where the stream stopped: a byte offset (aes) or the generator's state (Java)
;;          8  f64  the rolls made
;;         64  ...  a piece of keystream, up to 256 KB
(module
  (memory (export "memory") 5 5)

  ;; A roll is draw(7776): words from 62208 up are skipped, and any other word w is the roll w / 8.
  ;; The dice match when the roll is below 6, which is when w is below 48.
  (func (export "rollAes") (param $start i32) (param $end i32) (result i32)
    (local $at i32) (local $word i32) (local $skipped i32) (local $face i32)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local $firstSkipped v128) (local $skippedByLane v128)
    (local.set $at (local.get $start))
    (local.set $firstSkipped (i16x8.splat (i32.const 62208)))

    ;; 32 words a step, while none of them is a match.
    (block $near
      (loop $step
        (br_if $near (i32.gt_u (i32.add (local.get $at) (i32.const 64)) (local.get $end)))
        (local.set $a (v128.load offset=64 (local.get $at)))
        (local.set $b (v128.load offset=80 (local.get $at)))
        (local.set $c (v128.load offset=96 (local.get $at)))
        (local.set $d (v128.load offset=112 (local.get $at)))
        ;; 48 minus the smallest word, stopping at zero, is not zero only where a word is below 48.
        (br_if $near (v128.any_true (i16x8.sub_sat_u
          (i16x8.splat (i32.const 48))
          (i16x8.min_u (i16x8.min_u (local.get $a) (local.get $b)) (i16x8.min_u (local.get $c) (local.get $d))))))
        ;; A true comparison is -1, so subtracting counts. A lane reaches 16384 at most in one piece.
        (local.set $skippedByLane (i16x8.sub (local.get $skippedByLane) (i16x8.add
          (i16x8.add (i16x8.ge_u (local.get $a) (local.get $firstSkipped))
                     (i16x8.ge_u (local.get $b) (local.get $firstSkipped)))
          (i16x8.add (i16x8.ge_u (local.get $c) (local.get $firstSkipped))
                     (i16x8.ge_u (local.get $d) (local.get $firstSkipped))))))
        (local.set $at (i32.add (local.get $at) (i32.const 64)))
        (br $step)))
    (local.set $a (i32x4.extadd_pairwise_i16x8_u (local.get $skippedByLane)))
    (local.set $skipped (i32.add
      (i32.add (i32x4.extract_lane 0 (local.get $a)) (i32x4.extract_lane 1 (local.get $a)))
      (i32.add (i32x4.extract_lane 2 (local.get $a)) (i32x4.extract_lane 3 (local.get $a)))))

    ;; Then one word a step, to the match or the end.
    (block $stop
      (loop $step
        (br_if $stop (i32.ge_u (local.get $at) (local.get $end)))
        (local.set $word (i32.load16_u offset=64 (local.get $at)))
        (local.set $at (i32.add (local.get $at) (i32.const 2)))
        (local.set $skipped (i32.add (local.get $skipped) (i32.ge_u (local.get $word) (i32.const 62208))))
        (br_if $step (i32.ge_u (local.get $word) (i32.const 48)))
        (local.set $face (i32.add (i32.shr_u (local.get $word) (i32.const 3)) (i32.const 1)))))

    (f64.store (i32.const 0) (f64.convert_i32_u (local.get $at)))
    (f64.store (i32.const 8) (f64.convert_i32_u (i32.sub
      (i32.shr_u (i32.sub (local.get $at) (local.get $start)) (i32.const 1))
      (local.get $skipped))))
    (local.get $face))

  ;; A roll is five draw(6) of java.util.Random. Its 48-bit state is kept in the top of an i64,
  ;; where overflow does the masking and next(bits) is one shift.
  (func (export "rollJava") (param $position f64) (param $maxRolls i32) (param $byDouble i32) (result i32)
    (local $state i64) (local $high i64) (local $bits i32)
    (local $rolls i32) (local $dice i32) (local $value i32) (local $seen i32) (local $face i32)
    (local.set $state (i64.shl (i64.trunc_f64_u (local.get $position)) (i64.const 16)))

    (block $stop
      (loop $roll
        (br_if $stop (i32.ge_u (local.get $rolls) (local.get $maxRolls)))
        (local.set $rolls (i32.add (local.get $rolls) (i32.const 1)))
        (local.set $seen (i32.const 0))
        (local.set $dice (i32.const 5))
        (loop $die
          (local.set $state (i64.add (i64.mul (local.get $state) (i64.const 0x5DEECE66D)) (i64.const 0xB0000)))
          (if (local.get $byDouble)
            (then ;; (int) (6 * nextDouble()), where nextDouble() is ((next(26) << 27) + next(27)) / 2^53
              (local.set $high (i64.shl (i64.shr_u (local.get $state) (i64.const 38)) (i64.const 27)))
              (local.set $state (i64.add (i64.mul (local.get $state) (i64.const 0x5DEECE66D)) (i64.const 0xB0000)))
              (local.set $value (i32.trunc_sat_f64_s (f64.mul
                (f64.convert_i64_s (i64.add (local.get $high) (i64.shr_u (local.get $state) (i64.const 37))))
                (f64.const 0x6p-53)))))
            (else ;; nextInt(6), which draws again on the top two values of next(31)
              (local.set $bits (i32.wrap_i64 (i64.shr_u (local.get $state) (i64.const 33))))
              (br_if $die (i32.ge_u (local.get $bits) (i32.const 2147483646)))
              (local.set $value (i32.rem_u (local.get $bits) (i32.const 6)))))
          (local.set $seen (i32.or (local.get $seen) (i32.shl (i32.const 1) (local.get $value))))
          (br_if $die (local.tee $dice (i32.sub (local.get $dice) (i32.const 1)))))
        ;; $seen has a bit for each face that came up, so one bit is a match.
        (br_if $roll (i32.ne (i32.popcnt (local.get $seen)) (i32.const 1)))
        (local.set $face (i32.add (local.get $value) (i32.const 1)))))

    (f64.store (i32.const 0) (f64.convert_i64_u (i64.shr_u (local.get $state) (i64.const 16))))
    (f64.store (i32.const 8) (f64.convert_i32_u (local.get $rolls)))
    (local.get $face)))
