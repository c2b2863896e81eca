@echo off
rem Finds a Python for setup\start.py, which does the rest.
setlocal
rem Each is tried, because Windows has a "python" that only points to its Store.
for %%V in (@VERSIONS@) do call :try py -%%V
call :try python
call :try py -3
if defined kitpress_python goto start
echo kitpress needs @PYTHON@, which is not on this computer.
echo READ ME.txt says how to get it. The kits in the folder 'kits' can be printed without it.
goto failed

:try
if defined kitpress_python exit /b
%* -c "from __future__ import annotations" <nul >nul 2>nul
if "%errorlevel%"=="0" set "kitpress_python=%*"
exit /b

:start
%kitpress_python% -I "%~dp0setup\start.py" %*
if "%errorlevel%"=="0" exit /b 0

:failed
pause
exit /b 1
